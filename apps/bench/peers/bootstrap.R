# Prints the seconds that rms takes to read a file, fit a model and validate it, and then the corrected concordance.
arguments <- commandArgs(TRUE)
suppressMessages(library(rms))
set.seed(1)
started <- Sys.time()
table <- read.csv(arguments[1])
response <- if ("time" %in% names(table)) "survival::Surv(time, outcome)" else "outcome"
formula <- reformulate(setdiff(names(table), c("time", "outcome")), response)
fit <- if ("time" %in% names(table)) cph(formula, table, x = TRUE, y = TRUE) else lrm(formula, table, x = TRUE, y = TRUE)
indices <- validate(fit, B = as.integer(arguments[2]))
cat(as.numeric(Sys.time() - started, units = "secs"), (1 + indices["Dxy", "index.corrected"]) / 2)
