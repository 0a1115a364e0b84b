package tare.service.startup;

import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.boot.context.properties.bind.BindException;
import org.springframework.boot.context.properties.bind.UnboundConfigurationPropertiesException;
import org.springframework.boot.context.properties.source.ConfigurationProperty;
import org.springframework.boot.web.server.PortInUseException;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.core.convert.ConversionFailedException;

/** Puts a failed start into one line. */
public final class StartFailure {
  private static final String GRPC_BIND_FAILURE = "Failed to bind to address ";

  private StartFailure() {}

  public static String explain(Throwable failure) {
    return "Tare did not start: " + reason(failure).replaceAll("\\s*\\R\\s*", " ");
  }

  private static String reason(Throwable failure) {
    String root = String.valueOf(NestedExceptionUtils.getMostSpecificCause(failure).getMessage());
    String reason = root;
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      String message = String.valueOf(cause.getMessage());
      if (cause instanceof StartRefusedException) {
        return message;
      } else if (cause instanceof PortInUseException inUse) {
        return "HTTP port %d is in use. Choose another with --server.port."
            .formatted(inUse.getPort());
      } else if (message.startsWith(GRPC_BIND_FAILURE)) {
        return "gRPC cannot listen on %s (%s). Choose another port with --spring.grpc.server.port."
            .formatted(message.substring(message.lastIndexOf('/') + 1), root);
      } else if (cause instanceof java.net.BindException) {
        return "HTTP cannot listen (%s). Check --server.address and --server.port.".formatted(root);
      } else if (cause instanceof UnboundConfigurationPropertiesException unknown) {
        return "there is no setting --%s. See --help."
            .formatted(unknown.getUnboundProperties().iterator().next().getName());
      } else if (cause instanceof ConversionFailedException && reason.equals(root)) {
        reason = "a setting cannot take its value (%s). See --help.".formatted(root);
      } else if (cause instanceof BindException badValue) {
        ConfigurationProperty setting = badValue.getProperty();
        reason =
            setting == null
                ? root
                : badValue(setting, badValue.getTarget().getType().toClass(), root);
      }
    }
    return reason;
  }

  private static String badValue(ConfigurationProperty setting, Class<?> type, String cause) {
    if (!type.isEnum()) {
      return "--%s cannot take that value (%s). See --help.".formatted(setting.getName(), cause);
    }
    return Stream.of(type.getEnumConstants())
        .map(constant -> constant.toString().toLowerCase(Locale.ROOT))
        .sorted()
        .collect(Collectors.joining(" or ", "--" + setting.getName() + " must be ", "."));
  }
}
