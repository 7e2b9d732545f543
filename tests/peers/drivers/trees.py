"""Fits a scikit-learn tree to each job of a folder. See ../doc.go."""

import ast
import json
import sys
from pathlib import Path

import numpy as np
from sklearn.base import clone
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor


def read(path):
    """Returns the cells of each column by name, and the names of the categories."""
    names, levels, *rows = (line.split("\t") for line in path.read_text().splitlines())
    return dict(zip(names, zip(*rows))), {name for name, values in zip(names, levels) if values}


def numbers(cells):
    return np.array([float.fromhex(cell or "nan") for cell in cells])


def codes(cells, training_cells):
    code = {value: i for i, value in enumerate(sorted(set(training_cells) - {""}))}
    return np.array([code.get(cell, np.nan) for cell in cells], dtype=float)


def describe(model, features):
    tree, classes = model.tree_, list(getattr(model, "classes_", []))
    nodes = []
    for i in range(tree.node_count):
        weight = tree.weighted_n_node_samples[i]
        node = dict(samples=int(tree.n_node_samples[i]), weight=weight, impurity=tree.impurity[i],
                    value=list(tree.value[i, 0] * (weight if classes else 1)))
        if tree.children_left[i] >= 0:
            node.update(feature=features[tree.feature[i]], threshold=min(tree.threshold[i], sys.float_info.max),
                        left=int(tree.children_left[i]), right=int(tree.children_right[i]),
                        missing_left=bool(tree.missing_go_to_left[i]))
        nodes.append(node)
    return dict(classes=classes, nodes=nodes)


def run(train_path, new_path, options):
    (train, categories), (new, _) = read(train_path), read(new_path)
    *features, target = (name for name in train if name != "w")

    def matrix(table):
        return np.column_stack([codes(table[f], train[f]) if f in categories else numbers(table[f]) for f in features])

    classifies = target in categories
    x, y = matrix(train), np.array(train[target]) if classifies else numbers(train[target])
    weights = numbers(train["w"]) if "w" in train else None
    model = (DecisionTreeClassifier if classifies else DecisionTreeRegressor)(random_state=0, **options).fit(x, y, weights)
    result = dict(grown=describe(model, features))
    if model.ccp_alpha > 0:
        grown = clone(model).set_params(ccp_alpha=0).fit(x, y, weights)
        path = grown.cost_complexity_pruning_path(x, y, weights)
        result = dict(grown=describe(grown, features), pruned=result["grown"])
        result["grown"]["pruning_path"] = [
            dict(alpha=alpha, total_leaf_impurity=cost,
                 leaves=int(clone(model).set_params(ccp_alpha=max(alpha, 1e-15) * (1 + 1e-10)).fit(x, y, weights).get_n_leaves()))
            for alpha, cost in zip(path.ccp_alphas, path.impurities)]
    rows = matrix(new)
    if classifies:
        result["predictions"] = dict(classes=list(model.classes_), figures=model.predict_proba(rows).tolist(), labels=list(model.predict(rows)))
    else:
        result["predictions"] = dict(figures=model.predict(rows)[:, None].tolist())
    return result


folder = Path(sys.argv[1])
for job, line in enumerate((folder / "jobs.txt").read_text().splitlines()):
    options = {key: ast.literal_eval(value) for key, value in (pair.split("=") for pair in line.split())}
    print(json.dumps(run(folder / f"{job}.train", folder / f"{job}.new", options)))
