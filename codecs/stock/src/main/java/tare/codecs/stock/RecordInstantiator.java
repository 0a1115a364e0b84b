package tare.codecs.stock;

import java.lang.reflect.Constructor;
import tools.jackson.databind.BeanDescription;
import tools.jackson.databind.DeserializationConfig;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.JacksonModule;
import tools.jackson.databind.deser.ValueInstantiator;
import tools.jackson.databind.deser.std.StdValueInstantiator;
import tools.jackson.databind.introspect.AnnotatedConstructor;
import tools.jackson.databind.module.SimpleModule;
import tools.jackson.databind.module.SimpleValueInstantiators;

/**
 * Calls a record's constructor as Jackson 2 does. Jackson 3 uses {@code
 * MethodHandle.invokeWithArguments}, which allocates a method handle for every record and would
 * make JSON look slower than it needs to be.
 */
public final class RecordInstantiator extends StdValueInstantiator {
  private final Constructor<?> constructor;

  private RecordInstantiator(StdValueInstantiator original, Constructor<?> constructor) {
    super(original);
    this.constructor = constructor;
  }

  /** Returns a module that installs this instantiator for every type with a creator constructor. */
  public static JacksonModule createModule() {
    var module = new SimpleModule(RecordInstantiator.class.getName());
    module.setValueInstantiators(new Installer());
    return module;
  }

  @Override
  public Object createFromObjectWith(DeserializationContext context, Object[] arguments) {
    try {
      return constructor.newInstance(arguments);
    } catch (ReflectiveOperationException | IllegalArgumentException e) {
      return context.handleInstantiationProblem(
          getValueClass(), arguments, rewrapCtorProblem(context, e));
    }
  }

  private static final class Installer extends SimpleValueInstantiators {
    private static final long serialVersionUID = 1;

    @Override
    public ValueInstantiator modifyValueInstantiator(
        DeserializationConfig config, BeanDescription.Supplier bean, ValueInstantiator original) {
      return original instanceof StdValueInstantiator standard
              && standard.getWithArgsCreator() instanceof AnnotatedConstructor creator
          ? new RecordInstantiator(standard, creator.getAnnotated())
          : original;
    }
  }
}
