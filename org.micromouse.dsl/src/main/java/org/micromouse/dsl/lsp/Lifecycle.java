package org.micromouse.dsl.lsp;

import org.eclipse.lsp4j.jsonrpc.MessageConsumer;
import org.eclipse.lsp4j.jsonrpc.RemoteEndpoint;
import org.eclipse.lsp4j.jsonrpc.messages.Message;
import org.eclipse.lsp4j.jsonrpc.messages.NotificationMessage;
import org.eclipse.lsp4j.jsonrpc.messages.RequestMessage;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseMessage;

/** The protocol's order: the server works between {@code initialize} and {@code shutdown} alone. */
final class Lifecycle {
  private enum Stage {
    NEW,
    WORKING,
    SHUT_DOWN
  }

  private volatile Stage stage = Stage.NEW;
  private MessageConsumer editor = message -> {};

  boolean isShutDown() {
    return stage == Stage.SHUT_DOWN;
  }

  /** LSP4J calls this once for each direction. */
  MessageConsumer guard(MessageConsumer receiver) {
    if (receiver instanceof RemoteEndpoint server) {
      return message -> admit(message, server);
    }
    editor = receiver;
    return message -> {
      if (!isShutDown() || message instanceof ResponseMessage) {
        receiver.consume(message);
      }
    };
  }

  private void admit(Message message, MessageConsumer server) {
    if (message instanceof RequestMessage request) {
      boolean isFirst = request.getMethod().equals("initialize");
      if (stage == Stage.SHUT_DOWN) {
        refuse(request, ResponseErrorCode.InvalidRequest, "The server is shut down.");
      } else if (stage == Stage.NEW && !isFirst) {
        refuse(request, ResponseErrorCode.ServerNotInitialized, "`initialize` must come first.");
      } else if (stage == Stage.WORKING && isFirst) {
        refuse(request, ResponseErrorCode.InvalidRequest, "The server is initialized already.");
      } else {
        stage = request.getMethod().equals("shutdown") ? Stage.SHUT_DOWN : Stage.WORKING;
        server.consume(request);
      }
    } else if (stage == Stage.WORKING
        || (message instanceof NotificationMessage note && note.getMethod().equals("exit"))) {
      server.consume(message);
    }
  }

  private void refuse(RequestMessage request, ResponseErrorCode code, String reason) {
    ResponseMessage response = new ResponseMessage();
    response.setRawId(request.getRawId());
    response.setError(new ResponseError(code, reason, null));
    editor.consume(response);
  }
}
