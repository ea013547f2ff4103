# Prints the seconds from a file to its pooled logistic regression, and then the mean of each coefficient's size over its margin of error.
arguments <- commandArgs(TRUE)
suppressMessages(library(mice))
# A first run on a tiny table loads what pooling needs.
invisible(summary(pool(with(mice(nhanes, m = 2, maxit = 1, printFlag = FALSE), lm(bmi ~ age)))))
started <- Sys.time()
imputed <- mice(read.csv(arguments[1]), m = as.integer(arguments[2]), maxit = 5, method = "pmm", donors = 10, seed = 1, printFlag = FALSE)
pooled <- summary(pool(lapply(complete(imputed, "all"), function(table) glm(y ~ ., binomial, table))), conf.int = TRUE)[-1, ]
cat(as.numeric(Sys.time() - started, units = "secs"), mean(abs(pooled$estimate) / (pooled[["97.5 %"]] - pooled$estimate)))
