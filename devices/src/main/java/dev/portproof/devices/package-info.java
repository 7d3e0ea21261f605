/**
 * The drivers that operate an app and return snapshots of it.
 */
@NullMarked
package dev.portproof.devices;

import org.jspecify.annotations.NullMarked;
