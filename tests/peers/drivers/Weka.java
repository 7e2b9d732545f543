import java.nio.file.*;
import java.util.*;
import java.util.stream.*;
import weka.classifiers.trees.J48;
import weka.core.*;

/** Fits J48 to each job of a folder. See ../doc.go. */
public class Weka {
  public static void main(String[] arguments) throws Exception {
    Path folder = Path.of(arguments[0]);
    List<String> jobs = Files.readAllLines(folder.resolve("jobs.txt"));
    for (int job = 0; job < jobs.size(); job++) {
      Instances train = read(folder.resolve(job + ".train")), rows = read(folder.resolve(job + ".new"));
      J48 tree = new J48();
      tree.setOptions(Utils.splitOptions(jobs.get(job)));
      tree.buildClassifier(train);
      List<String> classes = new ArrayList<>(), figures = new ArrayList<>(), labels = new ArrayList<>();
      for (int i = 0; i < train.numClasses(); i++) classes.add(quote(train.classAttribute().value(i)));
      for (int row = 0; row < rows.numInstances(); row++) {
        figures.add(Arrays.toString(tree.distributionForInstance(rows.instance(row))));
        labels.add(classes.get((int) tree.classifyInstance(rows.instance(row))));
      }
      System.out.printf("{\"grown\": %s, \"predictions\": {\"classes\": %s, \"figures\": %s, \"labels\": %s}}%n",
          quote(tree.toString()), classes, figures, labels);
    }
  }

  static Instances read(Path file) throws Exception {
    List<String[]> lines = Files.readAllLines(file).stream().map(line -> line.split("\t", -1)).collect(Collectors.toList());
    String[] names = lines.get(0), levels = lines.get(1);
    FastVector attributes = new FastVector();
    for (int i = 0; i < names.length; i++) {
      FastVector values = new FastVector();
      for (String value : levels[i].split("\\|")) values.addElement(value);
      attributes.addElement(levels[i].isEmpty() ? new Attribute(names[i]) : new Attribute(names[i], values));
    }
    Instances data = new Instances("job", attributes, lines.size());
    int weights = Arrays.asList(names).indexOf("w");
    for (String[] cells : lines.subList(2, lines.size())) {
      double[] values = new double[cells.length];
      for (int i = 0; i < cells.length; i++) {
        values[i] = cells[i].isEmpty() ? Double.NaN
            : levels[i].isEmpty() ? Double.parseDouble(cells[i]) : data.attribute(i).indexOfValue(cells[i]);
      }
      data.add(new Instance(weights < 0 ? 1 : values[weights], values));
    }
    if (weights >= 0) data.deleteAttributeAt(weights);
    data.setClassIndex(data.numAttributes() - 1);
    return data;
  }

  static String quote(String text) {
    return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n").replace("\t", "\\t") + '"';
  }
}
