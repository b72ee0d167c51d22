// Asks for a move through plain generated stubs. Usage: main TARGET SERVICE_CONFIG
package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"time"

	"google.golang.org/grpc"

	sequencev1 "sequence-opponent/gen/sequence/v1"
)

func main() {
	connection, err := grpc.Dial(os.Args[1], grpc.WithInsecure(), grpc.WithDefaultServiceConfig(os.Args[2]))
	if err != nil {
		log.Fatal(err)
	}
	defer connection.Close()

	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	reply, err := sequencev1.NewOpponentServiceClient(connection).ChooseMove(ctx,
		&sequencev1.ChooseMoveRequest{Position: &sequencev1.Position{Hand: []string{"7H", "QS"}}})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(reply.GetMove().GetCard(), reply.GetMove().GetCell())
}
