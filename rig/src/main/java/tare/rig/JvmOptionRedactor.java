package tare.rig;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Removes the value of every JVM option that is not on an allowlist, since results get shared. */
public final class JvmOptionRedactor {
  private static final String PLACEHOLDER = "***";

  /** A shorter value, such as "true", would match unrelated text. */
  private static final int MIN_ECHOED_VALUE_LENGTH = 6;

  private static final Pattern ALLOWLIST =
      Pattern.compile(
          """
            -XX:[+-]\\w+
          | -XX:(?!\\w*(File|Path|Error|Options|Command))\\w+=-?\\d+(\\.\\d+)?[kKmMgGtT]?
          | -XX:NativeMemoryTracking=(off|summary|detail)
          | -XX:CompilationMode=(default|quick-only|high-only|high-only-quick-internal)
          | -XX:ShenandoahGCMode=(satb|passive|generational)
          | -XX:ShenandoahGCHeuristics=(adaptive|static|compact|aggressive)
          | -X(ms|mx|mn|ss)\\d+[kKmMgGtT]?
          | -X(int|comp|mixed|batch|rs|noclassgc|share:(on|off|auto)|check:jni|log:(gc\\*?|disable))
          | -(server|client|ea|da|esa|dsa|enableassertions|disableassertions)
          | -verbose(:(gc|class|jni|module))?
          | --(enable-preview|add-opens|add-exports|add-modules)
          | --add-(opens|exports)=(java|jdk)\\.[a-z.]+/[a-z.]+=ALL-UNNAMED
          | --add-modules=(java|jdk)\\.[a-z.]+
          | --enable-native-access=ALL-UNNAMED
          | --(sun-misc-unsafe-memory-access|illegal-native-access)=(allow|warn|debug|deny)
          | -D(file|stdout|stderr)\\.encoding=(?i:UTF-?8|COMPAT|US-ASCII|ISO-8859-\\d+)
          | -Duser\\.(language|country)=[a-zA-Z]{2}
          | -D(tare\\.mixed|java\\.awt\\.headless|java\\.net\\.preferIPv4Stack)=(true|false)
          | -Djdk\\.virtualThreadScheduler\\.(parallelism|maxPoolSize)=\\d+
          | -D[\\w.-]+
          """,
          Pattern.COMMENTS);

  /** An option's name, with the separator before its value. */
  private static final Pattern NAME =
      Pattern.compile(
          "-D[\\w.-]+=|-XX:\\w+[=:]|-X(log|loggc|bootclasspath/a):|-(javaagent|agentlib|agentpath|ea|da):|--[a-z-]+=");

  private JvmOptionRedactor() {}

  /** Takes one argument of {@code java}, and returns what may be saved of it. */
  public static String redactOption(String option) {
    return ALLOWLIST.matcher(option).matches() ? option : findName(option) + PLACEHOLDER;
  }

  /** Redacts {@code option} in {@code text}, and also its value where that occurs alone. */
  static String redactEchoes(String text, String option) {
    if (ALLOWLIST.matcher(option).matches()) {
      return text;
    }
    String value = option.substring(findName(option).length());
    String redacted = text.replace(option, redactOption(option));
    return value.length() < MIN_ECHOED_VALUE_LENGTH
        ? redacted
        : redacted.replace(value, PLACEHOLDER);
  }

  private static String findName(String option) {
    Matcher name = NAME.matcher(option);
    return name.lookingAt() ? name.group() : "";
  }
}
