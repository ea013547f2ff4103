# Prints the seconds that a fit and its predictions take, and then the predictions. The files have the time, the event and the predictors.
arguments <- commandArgs(TRUE)
training <- read.csv(arguments[2], header = FALSE)
testing <- read.csv(arguments[3], header = FALSE)
suppressMessages({
  library(survival)
  library(ranger)
})
work <- list(
  coxph = function() predict(coxph(Surv(V1, V2) ~ ., training), testing),
  ranger = function() rowSums(predict(ranger(Surv(V1, V2) ~ ., training, num.threads = 1, verbose = FALSE), testing, num.threads = 1)$chf)
)[[arguments[1]]]
seconds <- c()
while (sum(seconds) < 0.5) {
  started <- Sys.time()
  scores <- work()
  seconds <- c(seconds, as.numeric(Sys.time() - started, units = "secs"))
}
cat(min(seconds), scores)
