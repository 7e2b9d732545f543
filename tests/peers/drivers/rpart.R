# Fits rpart to each job of a folder. See ../doc.go.
library(rpart)

quoted <- function(text) encodeString(as.character(text), quote = '"')
number <- function(x) sprintf("%.17g", x)
array <- function(items) paste0("[", paste(items, collapse = ","), "]")
object <- function(...) {
  fields <- c(...)
  paste0("{", paste(sprintf("%s:%s", quoted(names(fields)), fields), collapse = ","), "}")
}

# Values are sorted, as factor() sorts them. A category also gets those that only the new rows have, which
# predict() would refuse otherwise.
read <- function(path) {
  cells <- read.delim(path, colClasses = "character", quote = "", na.strings = "", check.names = FALSE, blank.lines.skip = FALSE)
  data <- lapply(cells, function(column) {
    if (is.na(column[1])) return(as.numeric(column[-1]))
    factor(column[-1], sort(strsplit(column[1], "|", fixed = TRUE)[[1]], method = "radix"))
  })
  data[[length(data)]] <- data[[length(data)]][, drop = TRUE]
  as.data.frame(data, col.names = paste0("v", seq_along(data))) |> structure(titles = names(cells))
}

describe_test <- function(fit, row, data) {
  test <- fit$splits[row, ]
  column <- match(rownames(fit$splits)[row], names(data))
  sides <- if (abs(test[["ncat"]]) == 1) {
    c(threshold = number(test[["index"]]), left = quoted(if (test[["ncat"]] < 0) "<" else ">="))
  } else {
    values <- levels(data[[column]])
    way <- fit$csplit[test[["index"]], seq_along(values)]
    c(left = array(quoted(values[way == 1])), right = array(quoted(values[way == 3])))
  }
  object(feature = quoted(attr(data, "titles")[column]), sides,
         improve = number(test[["improve"]]), agree = number(test[["improve"]]), adj = number(test[["adj"]]))
}

describe <- function(fit, data) {
  frame <- fit$frame
  classes <- attr(fit, "ylevels")
  splits <- frame$var != "<leaf>"
  first <- cumsum(c(1, splits + frame$ncompete + frame$nsurrogate))
  nodes <- vapply(seq_len(nrow(frame)), function(i) object(
    id = rownames(frame)[i], samples = frame$n[i],
    counts = array(number(if (is.null(classes)) frame$yval[i] else frame$yval2[i, 1 + seq_along(classes)])),
    label = if (!is.null(classes)) quoted(classes[frame$yval[i]]),
    split = if (splits[i]) describe_test(fit, first[i], data),
    surrogates = array(vapply(first[i] + frame$ncompete[i] + seq_len(frame$nsurrogate[i]), describe_test, "", fit = fit, data = data))
  ), "")
  table <- apply(fit$cptable, 1, function(row) object(cp = number(row[[1]]), splits = row[[2]], rel_error = number(row[[3]])))
  importance <- setNames(number(fit$variable.importance), attr(data, "titles")[match(names(fit$variable.importance), names(data))])
  object(classes = array(quoted(classes)), nodes = array(nodes), cp_table = array(table), variable_importance = object(importance))
}

run <- function(train, new, line) {
  options <- eval(str2lang(sprintf("list(%s)", gsub(" ", ",", line))))
  weighs <- attr(train, "titles") == "w"
  formula <- reformulate(head(names(train)[!weighs], -1), tail(names(train), 1))
  y <- train[[length(train)]]
  if (any(weighs)) {
    options$weights <- train[[which(weighs)]]
  } else if (is.factor(y)) { # predict() fails if the last classes are only in rows that rpart drops for having no feature.
    used <- rowSums(!is.na(train[-length(train)])) > 0
    train[[length(train)]] <- factor(y, levels(y)[seq_len(max(as.integer(y[used]), na.rm = TRUE))])
  }
  fit_with <- function(options) do.call(rpart, c(list(formula, train, xval = 0), options))
  fit <- fit_with(options)
  figures <- as.matrix(predict(fit, new))
  if (fit$method == "class" && any(weighs)) { # Its probabilities are off for a class that weighs less than 1 in all.
    figures <- proportions(predict(fit, new, type = "matrix")[, 1 + seq_len(ncol(figures))], 1)
  }
  predictions <- object(
    classes = array(quoted(attr(fit, "ylevels"))), figures = array(apply(figures, 1, function(row) array(number(row)))),
    labels = if (fit$method == "class") array(quoted(predict(fit, new, type = "class"))))
  # A negative cp prunes nothing, which shows the ties in what is otherwise cut away.
  object(grown = describe(fit_with(modifyList(options, list(cp = -1))), train), pruned = describe(fit, train), predictions = predictions)
}

folder <- commandArgs(trailingOnly = TRUE)[1]
jobs <- readLines(file.path(folder, "jobs.txt"))
for (job in seq_along(jobs)) {
  stem <- file.path(folder, job - 1)
  writeLines(run(read(paste0(stem, ".train")), read(paste0(stem, ".new")), jobs[job]))
}
