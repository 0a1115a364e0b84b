package tare.codecs.runtime;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a record that holds exactly one of its components, and is that bare value in JSON. With one
 * component it lets a list, a map or a number be a message. With several they are all nullable, and
 * differ in JSON by their kind or by the depth of their lists.
 */
@Target(ElementType.TYPE)
@Retention(RetentionPolicy.RUNTIME)
public @interface OneOf {}
