#include "rules/procedure/BandedTest.h"

#include "rules/base/Tr.h"

namespace vaward {

void RollModifier::add(const Message &label, int amount)
{
    if (amount == 0)
        return;
    value += amount;
    reasons.append(Message::list({label, Message::verbatim(signedNumber(amount))}, " "));
}

int testScore(const Rulebook &rulebook, const Fighter &fighter, const TestId &test)
{
    int score = 0;
    for (const Applied &applied : rulebook.applying(fighter, Occasion::Test, test))
        score += int(applied.value);
    return score;
}

RollModifier testModifier(const Rulebook &rulebook, const Fighter &fighter, const TestId &test)
{
    RollModifier modifier;
    for (const Applied &applied : rulebook.applying(fighter, Occasion::Test, test))
        modifier.add(Message::of(applied.modifier->label), int(applied.value));
    return modifier;
}

QList<Test::Band> bandsInOrder(const Test &test)
{
    QList<Test::Band> bands = test.bands;
    std::ranges::stable_sort(bands, std::greater{}, &Test::Band::from);
    return bands;
}

const Test::Band &bandFor(const Test &test, int face, int modifier)
{
    if (test.sixPasses && face == 6)
        return bestBand(test);
    const Test::Band *reached = nullptr;
    for (const Test::Band &band : test.bands) {
        if (face + modifier >= band.from && (!reached || band.from > reached->from))
            reached = &band;
    }
    return reached ? *reached : worstBand(test);
}

const Test::Band &bestBand(const Test &test)
{
    static const Test::Band passed;
    return test.bands.isEmpty() ? passed : *std::ranges::max_element(test.bands, {}, &Test::Band::from);
}

const Test::Band &worstBand(const Test &test)
{
    return test.bands.isEmpty() ? bestBand(test)
                                : *std::ranges::min_element(test.bands, {}, &Test::Band::from);
}

Message bandText(const Test::Band &band)
{
    if (!band.text.isEmpty())
        return Message::of(band.text);
    switch (band.outcome) {
    case Test::Outcome::Pass:
        return Message::tr("passes");
    case Test::Outcome::Fail:
        return Message::tr("fails");
    case Test::Outcome::Retreat:
        return Message::tr("retreats");
    case Test::Outcome::HalfMove:
        return Message::tr("moves at half");
    case Test::Outcome::Halt:
        return Message::tr("halts");
    case Test::Outcome::Rout:
        break;
    }
    return Message::tr("routs");
}

Message bandsText(const Test &test)
{
    const QList<Test::Band> bands = bandsInOrder(test);
    QList<Message> parts;
    for (qsizetype index = 0; index < bands.size(); ++index) {
        const int lowest = bands[index].from;
        const int highest = index == 0 ? lowest : bands[index - 1].from - 1;
        Message scores = Message::verbatim(lowest == highest ? QString::number(lowest)
                                                             : QString("%1–%2").arg(lowest).arg(highest));
        if (index == 0)
            scores = Message::tr("%1 or more").arg(lowest);
        else if (index == bands.size() - 1)
            scores = Message::tr("%1 or less").arg(highest);
        parts.append(Message::list({scores, bandText(bands[index])}, ": "));
    }
    return Message::list(parts, " · ");
}

} // namespace vaward
