package tare.gatling.offline;

import java.io.IOException;
import java.net.Proxy;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLStreamHandler;
import java.net.spi.URLStreamHandlerProvider;
import org.jspecify.annotations.Nullable;

/**
 * Refuses {@code https} to {@link URL}, through which Gatling looks up its latest version, with no
 * setting to stop it. Unlike a block on name resolution this holds behind a proxy too. The load
 * itself goes through Netty, and is not affected.
 */
public final class NoHttpsUrls extends URLStreamHandlerProvider {
  @Override
  public @Nullable URLStreamHandler createURLStreamHandler(String protocol) {
    return protocol.equals("https") ? new Refusing() : null;
  }

  private static final class Refusing extends URLStreamHandler {
    @Override
    protected URLConnection openConnection(URL url) throws IOException {
      return openConnection(url, Proxy.NO_PROXY);
    }

    @Override
    protected URLConnection openConnection(URL url, Proxy proxy) throws IOException {
      throw new IOException("Tare does not let Gatling call " + url.getHost() + ".");
    }
  }
}
