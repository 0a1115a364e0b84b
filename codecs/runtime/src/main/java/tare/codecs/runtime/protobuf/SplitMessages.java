package tare.codecs.runtime.protobuf;

import java.util.Arrays;

/**
 * Messages that arrive in several parts. Each is a linked list of spans, which is read part by part
 * without copying. Its own span is negative, and holds the list's first and last node.
 */
final class SplitMessages {
  private static final int NONE = 0;

  private final int[] nextNodeByDepth;
  private long[] spans = new long[8];
  private int[] nextNodes = new int[8];
  private int nodeCount = 1;

  SplitMessages(int maxDepth) {
    nextNodeByDepth = new int[maxDepth + 2];
  }

  long join(long earlier, long span) {
    int first = earlier < 0 ? firstNode(earlier) : newNode(earlier);
    int last = earlier < 0 ? (int) earlier : first;
    int added = newNode(span);
    nextNodes[last] = added;
    return Long.MIN_VALUE | (long) first << 32 | added;
  }

  private static int firstNode(long joined) {
    return (int) (joined >>> 32) & Integer.MAX_VALUE;
  }

  private int newNode(long span) {
    if (nodeCount == spans.length) {
      spans = Arrays.copyOf(spans, 2 * nodeCount);
      nextNodes = Arrays.copyOf(nextNodes, 2 * nodeCount);
    }
    spans[nodeCount] = span;
    return nodeCount++;
  }

  long firstPart(long span, int depth) {
    nextNodeByDepth[depth] = span < 0 ? firstNode(span) : NONE;
    return span < 0 ? nextPart(depth) : span;
  }

  boolean hasNextPart(int depth) {
    return nextNodeByDepth[depth] != NONE;
  }

  long nextPart(int depth) {
    int node = nextNodeByDepth[depth];
    nextNodeByDepth[depth] = nextNodes[node];
    return spans[node];
  }
}
