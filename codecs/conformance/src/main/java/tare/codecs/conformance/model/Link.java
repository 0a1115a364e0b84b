package tare.codecs.conformance.model;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Recursive with nothing below it but what it is given. Its nulls need wrappers on the wire. */
public record Link(
    @Nullable Link next,
    @Nullable Map<String, @Nullable Link> routes,
    @Nullable List<List<Double>> grid) {}
