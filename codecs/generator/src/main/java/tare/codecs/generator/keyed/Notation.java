package tare.codecs.generator.keyed;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterSpec;
import tare.codecs.generator.schema.Message;
import tare.codecs.generator.source.Code;
import tare.codecs.generator.source.Target;
import tare.codecs.runtime.bson.BsonKey;
import tare.codecs.runtime.bson.BsonKeys;
import tare.codecs.runtime.bson.BsonReader;
import tare.codecs.runtime.bson.BsonWriter;
import tare.codecs.runtime.json.JsonKeys;
import tare.codecs.runtime.json.JsonLiteral;
import tare.codecs.runtime.json.JsonReader;
import tare.codecs.runtime.json.JsonWriter;

/** What differs between the two formats, whose readers and writers have the same methods. */
enum Notation {
  JSON("Json", JsonReader.class, JsonKeys.class, JsonWriter.class, JsonLiteral.class),
  BSON("Bson", BsonReader.class, BsonKeys.class, BsonWriter.class, BsonKey.class);

  final String title;
  final Class<?> reader;
  final Class<?> keys;
  final Class<?> writer;
  final Class<?> key;

  Notation(String title, Class<?> reader, Class<?> keys, Class<?> writer, Class<?> key) {
    this.title = title;
    this.reader = reader;
    this.keys = keys;
    this.writer = writer;
    this.key = key;
  }

  ParameterSpec in() {
    return Code.parameter(reader, "in");
  }

  ParameterSpec out() {
    return Code.parameter(writer, "out");
  }

  ClassName readerOf(Target target, String message) {
    return target.className(message + title + "Reader");
  }

  ClassName writerOf(Target target, String message) {
    return target.className(message + title + "Writer");
  }

  /** The word in the methods that start and end a map. In JSON a map is just an object. */
  String map() {
    return this == JSON ? "Object" : "Map";
  }

  /** Whether the message is written as just its member's value. BSON always has documents. */
  boolean isBare(Message message) {
    return this == JSON && message.isChoice();
  }
}
