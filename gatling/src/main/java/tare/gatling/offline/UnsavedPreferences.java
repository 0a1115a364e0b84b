package tare.gatling.offline;

import java.util.prefs.AbstractPreferences;
import java.util.prefs.Preferences;
import java.util.prefs.PreferencesFactory;
import org.jspecify.annotations.Nullable;

/** Preferences that hold nothing, since Gatling notes its version look-up in the user's own. */
public final class UnsavedPreferences implements PreferencesFactory {
  @Override
  public Preferences systemRoot() {
    return new Empty(null, "");
  }

  @Override
  public Preferences userRoot() {
    return systemRoot();
  }

  private static final class Empty extends AbstractPreferences {
    Empty(@Nullable Empty parent, String name) {
      super(parent, name);
    }

    @Override
    protected AbstractPreferences childSpi(String name) {
      return new Empty(this, name);
    }

    @Override
    protected @Nullable String getSpi(String key) {
      return null;
    }

    @Override
    protected String[] keysSpi() {
      return new String[0];
    }

    @Override
    protected String[] childrenNamesSpi() {
      return keysSpi();
    }

    @Override
    protected void putSpi(String key, String value) {}

    @Override
    protected void removeSpi(String key) {}

    @Override
    protected void removeNodeSpi() {}

    @Override
    protected void syncSpi() {}

    @Override
    protected void flushSpi() {}
  }
}
