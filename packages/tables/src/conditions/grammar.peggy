// The language of conditions and formulas, with the spellings of SQL, R and Python. syntax.ts has the types of its nodes.
// From the loosest binding to the tightest: or, and, not, comparisons, + and -, * and /, a sign, a power.
{{
const chain = (first, rest, type) => rest.reduce((left, [operator, right]) => ({ type, operator, left, right }), first);
const compare = (operator, left, right) => ({ type: "comparison", operator, left, right });
const negatedIf = (isNegated, operand) => (isNegated ? { type: "not", operand } : operand);
}}

Start = _ @Or _

Or = first:And rest:(_ @OrSign _ @And)* { return chain(first, rest, "logic"); }
And = first:Not rest:(_ @AndSign _ @Not)* { return chain(first, rest, "logic"); }
Not
  = NotSign _ operand:Not { return { type: "not", operand }; }
  / left:Sum test:(_ @Test)? { return test ? test(left) : left; }

Test
  = links:(@Comparator _ @Sum)|1.., _| {
      // As in Python, 18 < age < 65 is two comparisons.
      return (left) => {
        const [first, ...rest] = links.map(([operator, right], at) => compare(operator, at > 0 ? links[at - 1][1] : left, right));
        return chain(first, rest.map((next) => ["and", next]), "logic");
      };
    }
  / not:(NotSign _)? In _ items:List { return (operand) => negatedIf(not, { type: "among", operand, items }); }
  / not:(NotSign _)? Between _ low:Sum _ AndSign _ high:Sum {
      return (left) => negatedIf(not, chain(compare(">=", left, low), [["and", compare("<=", left, high)]], "logic"));
    }
  / Is _ not:(NotSign _)? Null { return (operand) => negatedIf(not, { type: "missing", operand }); }

List "a list in brackets"
  = "c"? _ "(" _ @Item|1.., _ "," _| _ ","? _ ")"
  / "[" _ @Item|1.., _ "," _| _ ","? _ "]"
  / item:(Text / Number) { return [item]; }

Item
  = !Day Decimal _ [-:] _ Decimal _ &[,)\]] { error("write a range as Age between 40 and 60"); }
  / Sum

Sum = first:Product rest:(_ @Plus _ @Product)* { return chain(first, rest, "arithmetic"); }
Product = first:Signed rest:(_ @Times _ @Signed)* { return chain(first, rest, "arithmetic"); }
Signed
  = !(Plus Decimal _ Raise) left:Atom right:(_ Raise _ @Signed)? { return right ? { type: "arithmetic", operator: "^", left, right } : left; }
  / sign:Plus _ operand:Signed { return sign === "-" ? { type: "negative", operand } : operand; }
Atom
  = Value
  / "abs"i _ "(" _ operand:Or _ ")" { return { type: "abs", operand }; }
  / "(" _ @Or _ ")"
  / ("missing"i / "is.na"i / "isna"i / "isnull"i) _ "(" _ operand:Sum _ ")" { return { type: "missing", operand }; }
  / !Keyword name:$([a-z]i [a-z0-9_]i*) _ "(" _ items:Or|.., _ "," _| _ ")" { return { type: "call", name, items }; }
  / operand:Name method:("." @$("isna" / "isnull" / "notna" / "notnull") "()")? {
      return method ? negatedIf(method.startsWith("not"), { type: "missing", operand }) : operand;
    }

Value "a value" = Date / Clock / Amount / Number / Text

// Unquoted, a date would otherwise be a subtraction or a division.
Date = Day ([T ]i Digit+ ":" Digit+ (":" Digit+ ("." Digit+)?)? (" "? [ap]i "m"i)? ("Z" / [+-] Digit|2| ":" Digit|2|)?)? End {
    return { type: "text", text: text() };
  }
// With two different marks, as in 1000/1.73, it is arithmetic.
Day
  = Digit|4| one:[-/.] Digit|1..2| other:[-/.] Digit|1..2| &{ return one === other; }
  / Digit|1..2| one:[-/.] Digit|1..2| other:[-/.] Digit|4| &{ return one === other; }
Clock = "-"? Digit+ ":" Digit|2| (":" Digit|2|)? End { return { type: "text", text: text() }; }
Amount = "-"? Decimal _ unit:$(!Keyword [\p{L}]+) End &{ return options.isUnit(unit); } { return { type: "text", text: text() }; }
Number = number:$("-"? Decimal ("e"i [+-]? Digit+)?) End percent:(_ "%" !"in%"i)? {
    return { type: "number", text: number, isPercent: percent !== null };
  }
Decimal = Digit+ ("." Digit*)? / "." Digit+
Digit = [0-9]

Text
  = ['‘’] parts:("''" { return "'"; } / "\\" @['"\\] / [^'‘’])* ['‘’] { return { type: "text", text: parts.join("") }; }
  / ["“”] parts:("\\" @['"\\] / [^"“”])* ["“”] { return { type: "text", text: parts.join("") }; }

Name "a column"
  = "`" name:$[^`]+ "`" { return { type: "name", name, isQuoted: true }; }
  / !Keyword [\p{L}_$.] (!("." [a-z]+ "()") Letter)* { return { type: "name", name: text() }; }

Comparator "a comparison"
  = ("!==" / "!=" / "<>" / "≠") { return "!="; }
  / ("<=" / "=<" / "≤") { return "<="; }
  / (">=" / "=>" / "≥") { return ">="; }
  / ("===" / "==" / "=") { return "=="; }
  / [<>]

OrSign "and, or" = ("or"i End / "||" / "|") { return "or"; }
AndSign "and, or" = ("and"i End / "&&" / "&") { return "and"; }
NotSign "not" = "not"i End / "!" !"=" / "~"
In "a comparison" = "in"i End / "%in%"i
Between "a comparison" = "between"i End
Is "a comparison" = "is"i End
Null "missing" = ("missing"i / "null"i / "na"i / "none"i) End
Plus "arithmetic" = [+-] / [−–] { return "-"; }
Times "arithmetic" = [*/] / [×·] { return "*"; }
Raise "arithmetic" = "^" / "**"

Keyword = ("and"i / "or"i / "not"i / "in"i) End
Letter = [\p{L}\p{M}\p{N}_$.]
End = !Letter
_ "space" = [\p{White_Space}]*
