package dev.portproof.journeys;

import dev.portproof.core.Progress;
import dev.portproof.journeys.script.Journey;
import java.util.List;
import java.util.SortedMap;

/** Those who make a walk's visits: devices, or the shards that have made them already. */
interface Crew extends AutoCloseable {
    /** Gets ready, and gives the evidence of nothing yet. */
    Evidence start(Album album);

    /** One visit for each order, in that order. */
    List<Visit> make(List<Lane.Order> orders, Album album);

    /** What each of the journeys left, in their order. They are numbered from 1. */
    List<Evidence> travel(SortedMap<Integer, Journey> journeys, Evidence earlier, Album album, Progress progress);

    @Override
    void close();
}
