#!/bin/sh
# Records the service's traffic into target/tare/. Build first: mvn package -DskipTests
exec java -jar "$(dirname "$0")/target/captures.jar" "${@:--Dsuite=default}"
