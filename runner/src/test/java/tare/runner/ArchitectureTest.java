package tare.runner;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Data moves one way: records, schema, codecs, a measuring module, a result file, the report. */
class ArchitectureTest {
  private static final JavaClasses TARE =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          // DSL-JSON puts its converters, which are in benchmarks.jar, in the models' packages.
          .withImportOption(location -> !location.contains("_DslJsonConverter"))
          .importPackages("tare");

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          tare.model                   |
          tare.codecs.runtime          | tools.jackson.core
          tare.codecs.stock            | tare.codecs.runtime tools.jackson com.fasterxml com.google
          tare.codecs.generator        | tare.codecs.runtime com.palantir.javapoet picocli javax.lang.model com.fasterxml
          tare.codecs.generator.schema | tare.codecs.runtime com.palantir.javapoet javax.lang.model
          tare.codecs.catalog          | tare.model tare.codecs.runtime tare.codecs.stock tools.jackson com.fasterxml com.google com.github.luben
          tare.codecs.own              | tare.codecs tare.report com.palantir.javapoet tools.jackson
          tare.api                     | tare.model tare.codecs.catalog tare.codecs.runtime tare.codecs.stock com.google.protobuf io.grpc
          tare.report                  | tools.jackson com.fasterxml org.apache.commons.statistics org.HdrHistogram gg.jte
          tare.rig                     | tare.report picocli jdk.jfr com.sun.management tools.jackson
          tare.jmh                     | tare.codecs.catalog tare.codecs.runtime tare.codecs.stock tare.report tare.rig org.openjdk.jmh picocli tare.model tools.jackson com.fasterxml org.apache.fory com.alibaba com.dslplatform io.protostuff org.codehaus javax.management
          tare.harness                 | tare.rig tare.api tare.codecs.catalog tare.codecs.runtime io.grpc
          tare.meter                   | com.sun.management javax.management
          tare.gatling                 | tare.api tare.codecs.catalog tare.codecs.runtime tare.codecs.stock tare.harness tare.meter tare.report tare.rig io.gatling io.grpc io.netty scala com.typesafe org.HdrHistogram com.mongodb tools.jackson picocli com.sun.management
          tare.captures                | tare.api tare.codecs.catalog tare.codecs.runtime tare.codecs.stock tare.harness tare.report tare.rig io.grpc io.netty com.github.luben org.brotli tools.jackson picocli
          tare.runner                  | tare.report tare.rig picocli tools.jackson
          """)
  void aPackageUsesOnlyWhatLiesBeforeIt(String user, String used) {
    String[] allowed =
        Stream.of((user + " java org.jspecify " + Objects.toString(used, "")).split(" +"))
            .map(name -> name + "..")
            .toArray(String[]::new);
    classes()
        .that()
        .resideInAPackage(user + "..")
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(allowed)
        .check(TARE);
  }

  @Test
  void onlyTheBenchmarksPeersUseThePeersLibraries() {
    noClasses()
        .that()
        .resideOutsideOfPackage("tare.jmh.peers")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "org.apache.fory..",
            "com.alibaba..",
            "com.dslplatform..",
            "io.protostuff..",
            "com.fasterxml.jackson.core..",
            "com.fasterxml.jackson.databind..",
            "tools.jackson.module.blackbird..",
            "org.codehaus.janino..")
        .check(TARE);
  }

  @Test
  void packagesFormNoCycle() {
    slices().matching("tare.(**)").should().beFreeOfCycles().check(TARE);
  }

  @Test
  void onlyTheRecordReaderReflects() {
    noClasses()
        .that()
        .resideInAnyPackage("tare.codecs.generator..", "tare.codecs.runtime..")
        .and()
        .resideOutsideOfPackages("tare.codecs.generator.records", "tare.codecs.runtime.reflection")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("java.lang.reflect")
        .check(TARE);
  }

  @Test
  void directCodecsNeedOnlyTheRuntime() {
    noClasses()
        .that()
        .haveNameMatching(
            "tare\\.codecs\\.catalog\\.\\w+\\.\\w+(DirectCodec|Reader|Writer|Syntax|Rules|Numbers|Names)")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "tare.codecs.stock..", "com.google..", "tools.jackson..", "..proto", "..flat")
        .check(TARE);
  }
}
