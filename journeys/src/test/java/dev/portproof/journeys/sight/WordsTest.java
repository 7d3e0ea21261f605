package dev.portproof.journeys.sight;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WordsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Add to Cart        | ADD TO CART      | true
            Don't Allow        | Don’t  Allow     | true
            Cart               | 🛒 Cart (3)      | true
            \\(count) in stock | 12 in stock      | true
            Cart               | Empty Cart       | false
            Sign In            | Sign Up          | false
            Top 5              | Top 50           | false
            Costs $5           | Costs $5.99      | false
            \\(count) in stock | 12 sold          | false
            \\(name)           | Anything at all  | false
            """)
    void aPortMayChangeTheDressOfATextAndNotItsWords(String locked, String painted, boolean same) {
        assertThat(Words.of(locked).matches(Words.fold(painted))).isEqualTo(same);
    }
}
