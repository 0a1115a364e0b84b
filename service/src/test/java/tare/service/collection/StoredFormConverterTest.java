package tare.service.collection;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tare.api.Resource.WIDE;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import org.bson.BsonDocument;
import org.bson.RawBsonDocument;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tare.codecs.catalog.Catalog;
import tare.codecs.runtime.DecodingException;
import tare.model.wide.Wide;
import tare.service.store.Documents;

class StoredFormConverterTest {
  record Part(List<BigDecimal> list) {}

  record Model(
      @JsonProperty("big_id") BigDecimal bigId,
      long count,
      Double ratio,
      Map<String, BigDecimal> map,
      Part nested,
      @JsonUnwrapped Part part) {}

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          {big_id: 1.8446744073709552E19}   | {big_id: '18446744073709551616'}
          {big_id: 0.1}                     | {big_id: '0.1'}
          {big_id: 1.2345E20}               | {big_id: '1.2345E+20'}
          {big_id: null}                    | {big_id: null}
          {list: [7, 2.5]}                  | {list: ['7', '2.5']}
          {count: '9007199254740993'}       | {count: {$numberLong: '9007199254740993'}}
          {count: '1.5'}                    | {count: '1.5'}
          {ratio: '0.25'}                   | {ratio: 0.25}
          {ratio: '0.10000000000000000001'} | {ratio: '0.10000000000000000001'}
          {map: {a: 1, absent: null}}       | {map: [{k: 'a', v: '1'}]}
          {map: [{k: 'a', v: null}]}        | {map: [{k: 'a', v: null}]}
          {nested: [{k: 'list', v: [1]}]}   | {nested: {list: ['1']}}
          {nested: [1]}                     | {nested: [1]}
          """)
  void valueIsConvertedOnlyIfItStaysTheSame(String stored, String expected) {
    assertThat(StoredFormConverter.convert(BsonDocument.parse(stored), Model.class))
        .isEqualTo(BsonDocument.parse(expected));
  }

  @Test
  void decoderReadsARecordAsAMapButDropsNoValue() {
    var codec = WIDE.family().bson();
    var decoder = new StoredMessageDecoder<>(Wide.class, codec);
    Wide sample = (Wide) Catalog.workload("wide-map-128").samples().getFirst();
    BsonDocument stored = BsonDocument.parse("{}");
    stored.putAll(new RawBsonDocument(codec.encode(sample)));
    stored.putAll(BsonDocument.parse("{id: '12', labels: {colour: 'red'}}"));

    Wide decoded = decoder.decode(Documents.of(stored));
    assertThat(decoded.id()).isEqualTo(12);
    assertThat(decoded.labels()).isEqualTo(Map.of("colour", "red"));
    assertThat(decoded.scores()).isEqualTo(sample.scores());

    stored.putAll(BsonDocument.parse("{unknown: 1}"));
    assertThatThrownBy(() -> decoder.decode(Documents.of(stored)))
        .isInstanceOf(DecodingException.class);
  }
}
