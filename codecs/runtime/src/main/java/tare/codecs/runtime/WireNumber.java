package tare.codecs.runtime;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Pins the number of a record component or an enum constant, which otherwise comes from the lock
 * file. In a type that is not locked yet it is the position from 1, and all members or none must be
 * pinned.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.RECORD_COMPONENT, ElementType.FIELD})
public @interface WireNumber {
  int value();
}
