package dev.portproof.journeys;

import dev.portproof.devices.Device;
import dev.portproof.journeys.serve.Backend;

/** A device, and a mock backend that answers it alone. */
public record Rig(Device device, Backend backend) implements AutoCloseable {
    public Rig(Device device) {
        this(device, Backend.NONE);
    }

    @Override
    public void close() {
        try (backend) {
            device.close();
        }
    }
}
