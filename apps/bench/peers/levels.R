# Prints the seconds that a fit and its risks take, and then all rows' risks of one level after another.
# The files are rows of doubles: the level, from 0, and then the predictors.
arguments <- commandArgs(TRUE)
strength <- as.numeric(arguments[2])
read <- function(path) matrix(readBin(path, "double", file.size(path) / 8), ncol = as.integer(arguments[3]), byrow = TRUE)
training <- read(arguments[4])
x <- training[, -1]
y <- factor(training[, 1])
new <- read(arguments[5])[, -1]
invisible(loadNamespace(c(polr = "MASS", lrm = "rms", orm = "rms", multinom = "nnet", glmnet = "glmnet")[[arguments[1]]]))
from_cuts <- function(coefficients) {
  cuts <- seq_len(nlevels(y) - 1)
  reached <- plogis(outer(drop(new %*% coefficients[-cuts]), coefficients[cuts], "+"))
  cbind(1, reached) - cbind(reached, 0)
}
work <- list(
  polr = function() with(MASS::polr(y ~ x), from_cuts(c(-zeta, coefficients))),
  lrm = function() from_cuts(coef(rms::lrm.fit(x, y, penalty.matrix = diag(strength, ncol(x)), compstats = FALSE))),
  orm = function() from_cuts(coef(rms::orm.fit(x, y, compstats = FALSE))),
  multinom = function() predict(nnet::multinom(y ~ ., data.frame(y, x), trace = FALSE), data.frame(new), "probs"),
  glmnet = function() {
    fit <- glmnet::glmnet(x, y, "multinomial", alpha = 0, lambda = strength / nrow(x), standardize = FALSE)
    predict(fit, new, type = "response")
  }
)[[arguments[1]]]
seconds <- c()
while (sum(seconds) < 0.5) {
  started <- Sys.time()
  risks <- work()
  seconds <- c(seconds, as.numeric(Sys.time() - started, units = "secs"))
}
cat(min(seconds), risks)
