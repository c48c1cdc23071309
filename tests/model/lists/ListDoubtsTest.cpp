#include "model/exchange/Examples.h"
#include "model/exchange/Export.h"
#include "model/exchange/Import.h"
#include "tests/model/lists/ListSummary.h"
#include "tests/support/Paths.h"
#include "tests/support/TestProgram.h"

#include <QRandomGenerator>

using namespace vaward;

namespace {

Reading readingOf(QString text, const ReadOptions &options = underRules("hosts-2015"))
{
    return importText(text.replace('|', '\n'), options).value();
}

/// The summary once the line of that number is corrected.
QString corrected(const QString &text, int number, const LineCorrection &correction)
{
    ReadOptions options = underRules("hosts-2015");
    options.corrections.insert(readingOf(text).lines.at(number - 1).key, correction);
    return summaryOf(readingOf(text, options)).join(" / ");
}

} // namespace

class ListDoubtsTest : public QObject
{
    Q_OBJECT

private slots:
    void cleanListsRaiseNone()
    {
        for (const char *name : {"midlish", "horde"}) {
            for (const ExportFormat format : {ExportFormat::Text, ExportFormat::Csv, ExportFormat::Xlsx}) {
                const QByteArray bytes = exportBytes({exampleArmy(name)}, format).value();
                QCOMPARE(importBytes(bytes, endingOf(format)).value().doubts().size(), 0);
            }
        }
        for (const char *name : {"lists/southam.txt", "lists/equals.txt", "lists/sentence.txt",
                                 "lists/wings.txt", "sheets/muster.xlsx"})
            QCOMPARE(importFile(dataPath(name)).value().doubts().value(0).why, "");
    }

    /// Whatever stands among some troops, it is read, reported or doubted.
    void noLineAmongTroopsGoesInSilence()
    {
        const QStringList words{"Retainers", "Ogres", "the",     "with", "Sir", "Hugh",
                                "wolves",    "of",    "(elite)", "and",  "-",   "old"};
        QRandomGenerator random(15);
        for (int time = 0; time < 300; ++time) {
            QStringList line{words[random.bounded(2)]};
            for (int more = random.bounded(4); more > 0; --more)
                line.insert(random.bounded(2) * line.size(), words[random.bounded(int(words.size()))]);
            const Reading reading = readingOf("Saxons|2 knights|" + line.join(' ') + "|3 archers");
            const bool accounted = std::ranges::any_of(reading.lines.sliced(2), [](const ListLine &each) {
                return !each.why.isEmpty() || each.role == LineRole::Character;
            });
            QVERIFY2(accounted, qPrintable(line.join(' ')));
        }
    }

    void aLineBecomesWhatThePlayerSays()
    {
        const QString text = "Saxons|2 knights|Wulfric|3 archers";
        QCOMPARE(corrected(text, 3, {.role = LineRole::Army}), "Saxons: 2 knights / Wulfric: 3 archers");
        QCOMPARE(corrected(text, 3, {.role = LineRole::Division}),
                 "Saxons: 2 knights, 3 archers [Wulfric 3]");
        QCOMPARE(corrected(text, 3, {.role = LineRole::Character}), "Saxons: 2 knights, 3 archers {Wulfric}");
        QCOMPARE(corrected(text, 3, {.role = LineRole::Nothing}), "Saxons: 2 knights, 3 archers");
        QCOMPARE(corrected(text, 3, {.role = LineRole::Units}), "Saxons: 2 knights, 3 archers / unread 3");
        QCOMPARE(corrected(text, 3,
                           {.role = LineRole::Units, .counts = {{0, 4}}, .types = {{0, TypeId("cavalry")}}}),
                 "Saxons: 2 knights, 4 cavalry, 3 archers");
        QCOMPARE(corrected(text, 2, {.role = LineRole::Nothing}).count("knights"), 0);
        QCOMPARE(corrected("2 knights|Left at home: 4 spearmen", 2, {.role = LineRole::Units}),
                 "List: 2 knights, 4 spearmen");
    }

    void aRowThatIsLeftOutStillOpensItsDivision()
    {
        QCOMPARE(corrected("Wing,Type,Qty|Left,Knights,2|Right,Archers,3|,Spearmen,4", 3,
                           {.role = LineRole::Nothing}),
                 "List: 2 knights, 4 spearmen [Left 2; Right 4]");
    }

    void countsAndTypesCanBeChanged()
    {
        QCOMPARE(corrected("2 knights, 3 bows", 1, {.counts = {{1, 5}}}), "List: 2 knights, 5 archers");
        QCOMPARE(corrected("2 knights, 3 bows", 1, {.types = {{0, TypeId("cavalry")}}}),
                 "List: 2 cavalry, 3 archers");
        QCOMPARE(corrected("2-3 archers", 1, {.counts = {{0, 3}}}), "List: 3 archers");
    }

    void armiesCanBeJoinedAndParted()
    {
        QCOMPARE(corrected("2 knights|3 archers", 2, {.parts = true}), "List: 2 knights / List 2: 3 archers");
        QCOMPARE(corrected("1 gun|It rained. The Danes came. The Swedes had 3 knights.", 2, {.parts = true}),
                 "List: 1 artillery / The Swedes: 3 knights");
        QCOMPARE(corrected("Red: 2 knights|Blue: 3 archers", 2, {.parts = false}),
                 "Red: 2 knights, 3 archers [Blue 3]");
        QCOMPARE(corrected("Army: A|2 x Knights|Army: B|3 x Archers", 3, {.parts = false}),
                 "A: 2 knights, 3 archers [B 3]");
        QCOMPARE(corrected("2 knights|Total 2|3 archers", 3, {.parts = false}),
                 "List: 2 knights, 3 archers !list-total");
    }

    void numbersCanCountFigures()
    {
        ReadOptions options = underRules("hosts-2015");
        const auto summary = [&](std::optional<int> figures) {
            options.figuresInUnit = figures;
            return summaryOf(readingOf("24 spearmen|6 knights|2 units of archers", options)).join(" / ");
        };
        QCOMPARE(summary({}), "List: 2 archers / unread 1 2");
        QCOMPARE(summary(0), "List: 1 spearmen, 1 knights, 2 archers");
        QCOMPARE(summary(1), "List: 24 spearmen, 6 knights, 2 archers");
        QCOMPARE(summary(12), "List: 2 spearmen, 1 knights, 2 archers");
    }

    void tellsWhatEachWordWasTakenFor()
    {
        using enum WordUse::Kind;
        ReadOptions options = underRules("hosts-2015");
        options.marksWords = true;
        const ListLine line =
            readingOf("Left wing: 2 elite Flemish knights (dented) led by Sir Hugh, 3 zorbs", options)
                .lines.at(0);
        QMap<WordUse::Kind, QStringList> words;
        for (const WordUse &use : line.uses)
            words[use.kind].append(line.text.mid(use.start, use.length));
        QCOMPARE(words, (QMap<WordUse::Kind, QStringList>{{Heading, {"Left", "wing"}},
                                                          {Count, {"2", "3"}},
                                                          {Quality, {"elite"}},
                                                          {Name, {"Flemish"}},
                                                          {Type, {"knights"}},
                                                          {Note, {"dented"}},
                                                          {Character, {"Sir", "Hugh"}},
                                                          {Unread, {"zorbs"}}}));
    }

    void suggestsRulesOfThePeriod()
    {
        const auto suggested = [](const QString &text) {
            return readingOf(text, {}).suggestedRules.value()->id.text();
        };
        QCOMPARE(suggested("3 Infantry|2 Reiters|1 Cavalry"), "ohw-pike-shot");
        QCOMPARE(suggested("4 hoplites|2 archers|1 cavalry"), "hosts-2012");
        QCOMPARE(suggested("Vikings|4 infantry|1 cavalry"), "ohw-dark-ages");
        QCOMPARE(suggested("3 knights|2 crossbowmen"), "hosts-2015");
    }
};

VAWARD_TEST(ListDoubtsTest)
#include "ListDoubtsTest.moc"
