package tare.jmh.run;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import tare.report.cpu.CpuResult;
import tare.report.result.ResultFiles;
import tare.rig.ResultFolder;

/** The files that a run leaves. */
record CpuFiles(ResultFolder folder) {
  private static final String JMH_JSON = "jmh.json";
  private static final String JMH_LOG = "jmh.log";

  CpuFiles(Path folder) {
    this(new ResultFolder(folder, List.of(JMH_LOG, JMH_JSON, CpuResult.FILE_NAME)));
  }

  void log(String text) throws IOException {
    Files.writeString(folder.unfinished().resolve(JMH_LOG), text, CREATE, APPEND);
  }

  void save(CpuResult result, byte[] jmhJson) throws IOException {
    ResultFiles.replace(folder.unfinished().resolve(JMH_JSON), jmhJson);
    ResultFiles.write(folder.unfinished().resolve(CpuResult.FILE_NAME), result);
  }
}
