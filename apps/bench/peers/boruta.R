# Prints the seconds that R's Boruta takes on a CSV file, and how many features it confirms.
arguments <- commandArgs(TRUE)
table <- read.csv(arguments[1], header = FALSE)
suppressMessages(library(ranger))
set.seed(1)
seconds <- system.time(
  result <- Boruta::Boruta(
    table[-1], factor(table[[1]]),
    getImp = Boruta::getImpRfZ, ntree = as.integer(arguments[2]), maxRuns = as.integer(arguments[3]) + 1, num.threads = 1
  )
)[["elapsed"]]
cat(seconds, sum(result$finalDecision == "Confirmed"))
