package dev.portproof.journeys.capture;

import dev.portproof.devices.Disturbance;
import dev.portproof.devices.Request;
import dev.portproof.devices.mobile.Habits;
import dev.portproof.journeys.serve.Backend;
import dev.portproof.journeys.serve.Call;
import java.util.List;

/** The mock backend as one cell uses it. Each visit starts in the cell's scenario, and a disturbance is a scenario too. */
final class Stagehand implements Backend, Habits.Line {
    private final Backend mock;
    private final String scenario;
    private int heard;

    Stagehand(Backend mock, String scenario) {
        this.mock = mock;
        this.scenario = scenario;
    }

    @Override
    public void use(String other) {
        mock.use(other);
    }

    @Override
    public void reset() {
        mock.reset();
        mock.use(scenario);
        heard = 0;
    }

    @Override
    public List<Call> journal() {
        return mock.journal();
    }

    /** Nothing stands between a simulator and the mock, so every request is disturbed, and no timer can be. */
    @Override
    public void disturb(Disturbance disturbance) {
        switch (disturbance.kind()) {
            case HOLD -> mock.use("slow");
            case FAIL -> mock.use("failing");
            case EMPTY -> mock.use("empty");
            case HOLD_TIMERS -> {}
        }
    }

    @Override
    public List<Request> drain() {
        List<Call> journal = mock.journal();
        List<Request> news = journal.stream()
                .skip(heard)
                .map(call -> new Request(
                        call.method(),
                        call.path(),
                        Request.Kind.DATA,
                        Request.Server.MOCK,
                        Request.Outcome.ANSWERED,
                        null))
                .toList();
        heard = journal.size();
        return news;
    }

    /** The mock serves the next cell too. */
    @Override
    public void close() {}
}
