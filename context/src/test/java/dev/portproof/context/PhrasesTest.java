package dev.portproof.context;

import static org.assertj.core.api.Assertions.assertThat;

import dev.portproof.facts.Condition;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PhrasesTest {
    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            the list has rows ; the list has rows
            !(it is disabled) ; not (it is disabled)
            !the app presents it ; not (the app presents it)
            load_all: calls back && !(n > 1) ; load\\_all: calls back and `!(n > 1)`
            (!(the loop runs) || !(n > 1)) && a ; (not (the loop runs) or `!(n > 1)`) and `a`
            a && (b || an error is thrown) ; `a` and (`b` or an error is thrown)
            name == "you && me too" || the loop runs ; `name == "you && me too"` or the loop runs
            !(error is NetworkError) && name == "two words" ; `!(error is NetworkError) && name == "two words"`
            """)
    void onlyTheCodeOfAConditionIsSetAsCode(String expression, String phrase) {
        assertThat(Phrases.condition(new Condition(expression, List.of(), null)))
                .isEqualTo(phrase);
    }
}
