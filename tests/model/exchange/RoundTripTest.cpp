#include "model/exchange/Examples.h"
#include "model/exchange/Export.h"
#include "model/exchange/Import.h"
#include "rules/set/BuiltInRules.h"
#include "tests/support/TestProgram.h"

#include <QRandomGenerator>
#include <QTextDocument>

using namespace vaward;

namespace {

/// Makes armies whose parts are in the order in which they are listed, with names meant to confuse.
class ArmyMaker
{
public:
    explicit ArmyMaker(quint32 seed) : m_random(seed) {}

    Army make()
    {
        m_army = {.id = DocumentId("made"),
                  .name = text(),
                  .notes = perhapsText(),
                  .rules = pick(allBuiltInRules())};
        if (chance(3)) {
            UnitType own = pick(m_army.rules->types);
            own.id = chance(2) ? own.id : TypeId("monster");
            own.name = {text()};
            own.figures[Figure::Move] = m_random.bounded(30);
            m_army.ownTypes.append(own);
            m_army.ownAbilities.append({TagId("own-ability"), text(), perhapsText()});
            m_army.ownSpells.append({.id = SpellId("own-spell"),
                                     .name = {text()},
                                     .text = {perhapsText()},
                                     .powerful = chance(2)});
        }
        addGroup({});
        for (int left = m_random.bounded(4); left > 0; --left) {
            const DivisionId division = m_army.addDivision(text());
            m_army.divisions.last().notes = perhapsText();
            addGroup(division);
        }
        return m_army;
    }

private:
    bool chance(int oneIn) { return m_random.bounded(oneIn) == 0; }

    template <class Item>
    Item pick(const QList<Item> &items)
    {
        return items.isEmpty() ? Item() : items[m_random.bounded(int(items.size()))];
    }

    QString text()
    {
        static const QStringList pieces{
            "Guard", "Knights", "elite", "Total",  "Army:",  "general", "Qty",   "Type", " ",
            " ",     " - ",     ", ",    "; ",     ":",      "(",       ")",     "\"",   "'",
            "\\",    "=",       "+",     "-",      "@",      "3",       "2 x ",  "x2",   "%1",
            "<b>",   "&",       "**",    "__",     "|",      "#",       "\n",    "\r",   "\t",
            "é",     "龍",      "🐉",    "\u00a0", "\u2028", "_x000D_", "note:", "1st",  "."};
        QString made;
        for (int left = 1 + m_random.bounded(4); left > 0; --left)
            made += pick(pieces);
        return made;
    }

    QString perhapsText() { return chance(2) ? text() : QString(); }
    TagId perhapsTag(Tag::Kind kind) { return chance(2) ? pick(m_army.rules->tagsOf(kind)).id : TagId(); }

    void addCharacter(DivisionId division)
    {
        Character character{.name = text(),
                            .division = division,
                            .rank = perhapsTag(Tag::Kind::Rank),
                            .notes = perhapsText()};
        character.general = division && chance(3);
        character.type = chance(2) ? pick(m_army.chart()).id : TypeId();
        character.strength = m_random.bounded(4);
        character.integral = chance(3);
        character.unit = chance(2) ? pick(pick(m_army.entries).numbers) : UnitNumber();
        character.abilities = {perhapsTag(Tag::Kind::Ability), pick(m_army.ownAbilities).id};
        character.abilities.removeAll(TagId());
        for (int left = m_random.bounded(4); left > 0; --left)
            character.spells.append(pick(m_army.rules->spells + m_army.ownSpells).id);
        character.spells.removeAll(SpellId());
        character.monster = chance(4) ? pick(m_army.chart()).id : TypeId();
        m_army.addCharacter(character);
    }

    void addGroup(DivisionId division)
    {
        if (division && chance(2)) {
            addCharacter(division);
            m_army.divisions.last().commander = m_army.characters.last().id;
        }
        for (int left = m_random.bounded(4); left > 0; --left) {
            Entry entry{.division = division,
                        .type = pick(m_army.chart()).id,
                        .name = perhapsText(),
                        .quality = perhapsTag(Tag::Kind::Quality),
                        .traits = {perhapsTag(Tag::Kind::Trait)},
                        .notes = perhapsText()};
            entry.traits.removeAll(TagId());
            m_army.addUnits(entry, 1 + m_random.bounded(30));
            if (chance(4))
                m_army.entries.last().numbers.last() = m_army.highestNumber().next();
        }
        if (chance(2))
            addCharacter(division);
    }

    QRandomGenerator m_random;
    Army m_army;
};

Army armyWithRiskyNames()
{
    Army army = exampleArmy("midlish");
    army.name = "<script>alert(1)</script> *bold* [a](b)";
    const QStringList names{"=SUM(A1:A9)", "+1", "-cmd", "@home", "'=quoted"};
    for (qsizetype place = 0; place < names.size(); ++place)
        army.entries[place].name = names[place];
    return army;
}

} // namespace

class RoundTripTest : public QObject
{
    Q_OBJECT

private slots:
    void armiesReadBackTheSame_data()
    {
        QTest::addColumn<int>("armies");
        QTest::newRow("txt") << 400;
        QTest::newRow("csv") << 400;
        QTest::newRow("xlsx") << 60;
        QTest::newRow("vaward") << 20;
    }

    void armiesReadBackTheSame()
    {
        QFETCH(int, armies);
        const QString ending = QTest::currentDataTag();
        const ExportFormat format = exportFormatOf("army." + ending).value();
        for (int seed = 1; seed <= armies; seed += 2) {
            const QList<Document> written{ArmyMaker(seed).make(), ArmyMaker(seed + 1).make()};
            const Result<Reading> reading = importBytes(exportBytes(written, format).value(), ending);
            VERIFY_OK(reading);
            const QByteArray shown =
                "seed " + QByteArray::number(seed) + '\n' + exportBytes(written, ExportFormat::Text).value()
                + "\ncame back as\n"
                + exportBytes(reading->documents, ExportFormat::Text).value_or(QByteArray());
            QList<Document> read;
            for (const Document &document : reading->documents)
                read.append(withIdAndName(document, DocumentId("made"), nameOf(document)));
            if (read != written)
                qInfo().noquote() << shown;
            QVERIFY(read == written);
            QVERIFY2(reading->linesThatAre(ListLine::Status::Unread).isEmpty() && reading->findings.isEmpty(),
                     shown);
        }
    }

    void noCellOfACsvIsAFormula()
    {
        const QString csv = QString::fromUtf8(exportBytes({armyWithRiskyNames()}, ExportFormat::Csv).value());
        QVERIFY(!csv.contains(QRegularExpression("(^|,)\"?[-=+@]", QRegularExpression::MultilineOption)));
        VERIFY_CONTAINS(csv, ",'=SUM(A1:A9),");
        VERIFY_CONTAINS(csv, ",''=quoted,");
    }

    void markupIsEscaped()
    {
        const Army army = armyWithRiskyNames();
        QTextDocument page;
        page.setHtml(QString::fromUtf8(exportBytes({army}, ExportFormat::Html).value()));
        VERIFY_CONTAINS(page.toPlainText(), army.name);
        VERIFY_CONTAINS(page.toPlainText(), "3 × Shire Levy");
        page.setMarkdown(QString::fromUtf8(exportBytes({army}, ExportFormat::Markdown).value()));
        VERIFY_CONTAINS(page.toPlainText(), army.name);
        VERIFY_CONTAINS(page.toPlainText(), "2 × =SUM(A1:A9)");
    }

    void houseRulesAreNeverSwappedInSilence()
    {
        Army army = exampleArmy("horde");
        RuleSet changed = *army.rules;
        changed.types[0].figures[Figure::Move] = 1;
        army.rules = SharedRules(changed);
        const QString text = QString::fromUtf8(exportBytes({army}, ExportFormat::Text).value());
        VERIFY_CONTAINS(exportCaveats({army}, ExportFormat::Text).join(' '), "house rules");
        VERIFY_CONTAINS(importText(text)->unknownRules, "house rules");
        QVERIFY(importText(text, {.ownRules = {army.rules}})->armies()[0].rules == army.rules);
    }
};

VAWARD_TEST(RoundTripTest)
#include "RoundTripTest.moc"
