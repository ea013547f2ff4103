// The sources of the methods. A manuscript lists only those that it cites, in the order of their first mention.

const SOURCES = {
  aalen:
    "Aalen OO, Johansen S. An empirical transition matrix for non-homogeneous Markov chains based on censored observations. Scand J Stat 1978;5:141-50.",
  binder:
    "Binder DA. On the variances of asymptotically normal estimators from complex surveys. Int Stat Rev 1983;51:279-92.",
  cox: "Cox DR. Regression models and life-tables. J R Stat Soc B 1972;34:187-220.",
  debray:
    "Debray TPA, Damen JAAG, Snell KIE, et al. A guide to systematic review and meta-analysis of prediction model performance. BMJ 2017;356:i6460.",
  fine: "Fine JP, Gray RJ. A proportional hazards model for the subdistribution of a competing risk. J Am Stat Assoc 1999;94:496-509.",
  firth: "Firth D. Bias reduction of maximum likelihood estimates. Biometrika 1993;80:27-38.",
  graf: "Graf E, Schmoor C, Sauerbrei W, Schumacher M. Assessment and comparison of prognostic classification schemes for survival data. Stat Med 1999;18:2529-45.",
  grambsch:
    "Grambsch PM, Therneau TM. Proportional hazards tests and diagnostics based on weighted residuals. Biometrika 1994;81:515-26.",
  harrell:
    "Harrell FE, Lee KL, Mark DB. Multivariable prognostic models: issues in developing models, evaluating assumptions and adequacy, and measuring and reducing errors. Stat Med 1996;15:361-87.",
  ici: "Austin PC, Steyerberg EW. The Integrated Calibration Index (ICI) and related metrics for quantifying the calibration of logistic regression models. Stat Med 2019;38:4051-65.",
  instability:
    "Riley RD, Collins GS. Stability of clinical prediction models developed using statistical or machine learning methods. Biom J 2023;65:e2200302.",
  kaplan:
    "Kaplan EL, Meier P. Nonparametric estimation from incomplete observations. J Am Stat Assoc 1958;53:457-81.",
  nadeau: "Nadeau C, Bengio Y. Inference for the generalization error. Mach Learn 2003;52:239-81.",
  ordinalC:
    "Van Calster B, Van Belle V, Vergouwe Y, Steyerberg EW. Discrimination ability of prediction models for ordinal outcomes: relationships between existing measures and a new measure. Biom J 2012;54:674-85.",
  brant:
    "Brant R. Assessing proportionality in the proportional odds model for ordinal logistic regression. Biometrics 1990;46:1171-8.",
  pate: "Pate A, Riley RD, Collins GS, et al. Minimum sample size for developing a multivariable prediction model using multinomial logistic regression. Stat Methods Med Res 2023;32:555-71.",
  pdi: "Van Calster B, Van Belle V, Vergouwe Y, Timmerman D, Van Huffel S, Steyerberg EW. Extending the c-statistic to nominal polytomous outcomes: the Polytomous Discrimination Index. Stat Med 2012;31:2610-26.",
  riley:
    "Riley RD, Snell KIE, Ensor J, et al. Minimum sample size for developing a multivariable prediction model: part II, binary and time-to-event outcomes. Stat Med 2019;38:1276-96.",
  rubin: "Rubin DB. Multiple imputation for nonresponse in surveys. New York: Wiley; 1987.",
  shap: "Lundberg SM, Lee SI. A unified approach to interpreting model predictions. Adv Neural Inf Process Syst 2017;30:4765-74.",
  tripod:
    "Collins GS, Moons KGM, Dhiman P, et al. TRIPOD+AI statement: updated guidance for reporting clinical prediction models that use regression or machine learning methods. BMJ 2024;385:e078378.",
  updating:
    "Steyerberg EW, Borsboom GJJM, van Houwelingen HC, Eijkemans MJC, Habbema JDF. Validation and updating of predictive logistic regression models: a study on sample size and shrinkage. Stat Med 2004;23:2567-86.",
  vanBuuren:
    "van Buuren S, Groothuis-Oudshoorn K. mice: multivariate imputation by chained equations in R. J Stat Softw 2011;45(3):1-67.",
  vanCalster:
    "Van Calster B, Nieboer D, Vergouwe Y, De Cock B, Pencina MJ, Steyerberg EW. A calibration hierarchy for risk models was defined: from utopia to empirical data. J Clin Epidemiol 2016;74:167-76.",
  vickers:
    "Vickers AJ, Elkin EB. Decision curve analysis: a novel method for evaluating prediction models. Med Decis Making 2006;26:565-74.",
  zou: "Zou GY, Donner A. Construction of confidence limits about effect measures: a general approach. Stat Med 2008;27:1693-1702.",
};
type Source = keyof typeof SOURCES;

/** A mark that `numbering` turns into " [3]". It starts with a noncharacter, which no user's text has. */
export const cite = (source: Source): string => `\ufdd0${source};`;
const MARK = new RegExp(`\ufdd0(${Object.keys(SOURCES).join("|")});`, "g");

/** `numbered` is given the texts in order, and `cited` then has their references. */
export function numbering(): { numbered(text: string): string; cited(): string[] } {
  const sources: Source[] = [];
  return {
    numbered: (text) =>
      text.replace(MARK, (_, source: Source) => {
        if (!sources.includes(source)) sources.push(source);
        return `\u00a0[${sources.indexOf(source) + 1}]`;
      }),
    cited: () => sources.map((source) => SOURCES[source]),
  };
}
