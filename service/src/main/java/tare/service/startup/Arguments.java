package tare.service.startup;

/** Spring ignores an argument that is no setting, and the service would run on its defaults. */
public final class Arguments {
  private Arguments() {}

  public static void check(String[] arguments) {
    for (int i = 0; i < arguments.length; i++) {
      if (!arguments[i].startsWith("--")) {
        // Not quoted, since it may be a URI with a password.
        throw new StartRefusedException(
            "argument %d is not a setting. Write each as --name=value, and see --help."
                .formatted(i + 1),
            null);
      }
    }
  }
}
