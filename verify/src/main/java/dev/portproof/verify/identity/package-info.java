/** What a run tested and what it left, as hashes: the means to tell later whether its verdict still holds. */
@NullMarked
package dev.portproof.verify.identity;

import org.jspecify.annotations.NullMarked;
