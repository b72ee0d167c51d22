// Asks for a move through plain generated stubs. Usage: Ask TARGET SERVICE_CONFIG CARD...

import com.google.gson.Gson;
import com.google.gson.reflect.TypeToken;
import com.google.protobuf.Any;
import com.google.protobuf.InvalidProtocolBufferException;
import com.google.rpc.BadRequest;
import io.grpc.ManagedChannel;
import io.grpc.ManagedChannelBuilder;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import io.grpc.protobuf.StatusProto;
import java.util.Arrays;
import java.util.Map;
import sequenceopponent.v1.ChooseMoveRequest;
import sequenceopponent.v1.Move;
import sequenceopponent.v1.OpponentServiceGrpc;
import sequenceopponent.v1.Position;

public final class Ask {
  public static void main(String[] args) throws InvalidProtocolBufferException {
    // Gson reads every number as a Double, which is what grpc-java wants.
    Map<String, ?> config = new Gson().fromJson(args[1], new TypeToken<Map<String, ?>>() {}.getType());
    ManagedChannel channel =
        ManagedChannelBuilder.forTarget(args[0]).usePlaintext().defaultServiceConfig(config).enableRetry().build();

    Position position = Position.newBuilder().addAllHand(Arrays.asList(args).subList(2, args.length)).build();
    ChooseMoveRequest request = ChooseMoveRequest.newBuilder().setPosition(position).build();
    try {
      Move move = OpponentServiceGrpc.newBlockingStub(channel).chooseMove(request).getMove();
      System.out.println(move.getCard() + " " + move.getCell());
    } catch (StatusRuntimeException error) {
      if (error.getStatus().getCode() != Status.Code.INVALID_ARGUMENT) throw error;
      for (Any detail : StatusProto.fromThrowable(error).getDetailsList()) {
        if (!detail.is(BadRequest.class)) continue;
        for (BadRequest.FieldViolation bad : detail.unpack(BadRequest.class).getFieldViolationsList()) {
          System.out.println(bad.getField() + ": " + bad.getDescription());
        }
      }
    } finally {
      channel.shutdownNow();
    }
  }
}
