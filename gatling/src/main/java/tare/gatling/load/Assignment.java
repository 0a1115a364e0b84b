package tare.gatling.load;

import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;
import tare.gatling.traffic.Traffic;
import tare.harness.GrpcClient;

/**
 * What some users are sent to do.
 *
 * @param reported whether its requests appear in Gatling's own report
 * @param unfinished counts the users that are still at it
 */
record Assignment(
    Traffic traffic,
    Spell spell,
    @Nullable GrpcClient grpc,
    boolean reported,
    CountDownLatch unfinished) {}
