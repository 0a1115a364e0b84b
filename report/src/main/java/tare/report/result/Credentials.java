package tare.report.result;

import java.util.regex.Pattern;

/** Blanks what looks like a credential, since results get passed around. */
public final class Credentials {
  private static final String SECRET_SETTING =
      "(?i)((?:pass|pwd|secret|token|credential|auth|key)[\\w.-]*=)";
  private static final Pattern URL_USER = Pattern.compile("(?<=://)[^/\\s]*@");

  /** A secret may hold any character, so all that follows its name goes. */
  private static final Pattern TO_END = Pattern.compile(SECRET_SETTING + ".*", Pattern.DOTALL);

  private Credentials() {}

  /** Takes one command-line argument, which may hold spaces. */
  public static String removeFrom(String argument) {
    return TO_END.matcher(URL_USER.matcher(argument).replaceAll("***@")).replaceFirst("$1***");
  }
}
