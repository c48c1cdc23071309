#include "forms/paper/reference/QuickContent.h"

#include "forms/paper/wording/Phrases.h"
#include "rules/base/Tr.h"
#include "rules/summary/TurnSummary.h"

namespace vaward::paper {
namespace {

/// The rows that a list keeps at each of the last steps, and the letters that a text keeps.
constexpr std::array<std::pair<int, int>, 8> quickLimits{
    {{24, 160}, {16, 120}, {12, 100}, {9, 80}, {6, 70}, {4, 60}, {2, 40}, {1, 24}}};

/// A type's own notes are shown where a player wrote them, since no data tells what they say.
QString quickRemark(const RuleScope &scope, const UnitType &type)
{
    const UnitType *standard =
        (scope.house().original() ? **scope.house().original() : scope.rules()).type(type.id);
    const UnitType *model = scope.rules().type(type.like);
    const bool isKnown = (standard && standard->notes == type.notes) || (model && model->notes == type.notes);
    return dotted({chartRemark(scope, type), isKnown ? QString() : scope.prose(type.notes)});
}

/// Cuts lists and texts to a length, and remembers whether anything was lost.
class Cutter
{
public:
    Cutter(int rows, int letters) : m_rows(rows), m_letters(letters) {}

    bool hasCut() const { return m_hasCut; }

    void cut(QString &text)
    {
        text = text.simplified();
        if (text.size() > m_letters) {
            text = text.left(m_letters - (text[m_letters - 1].isHighSurrogate() ? 2 : 1)) + "…";
            m_hasCut = true;
        }
    }

    template <class Item>
    void cut(QList<Item> &items, int share = 1)
    {
        m_hasCut |= items.size() > m_rows * share;
        items = items.mid(0, m_rows * share);
        for (Item &item : items)
            cut(item);
    }

    template <class... Parts>
    void cutAll(Parts &...parts)
    {
        (cut(parts), ...);
    }

    void cut(SummaryRow &row) { cutAll(row.subject, row.effect); }
    void cut(SummaryTable &table) { cut(table.rows); }
    void cut(Reminder &reminder) { cutAll(reminder.lead, reminder.text); }
    void cut(QuickContent::Type &type) { cutAll(type.name, type.remark); }
    void cut(TerrainSummary &terrain) { cutAll(terrain.movement, terrain.shooting, terrain.notes); }
    void cut(RollSummary::Band &band) { cut(band.result); }
    void cut(RollSummary &roll)
    {
        cutAll(roll.name, roll.occasion, roll.modifiers);
        cut(roll.bands, 3);
    }

private:
    qsizetype m_rows;
    qsizetype m_letters;
    bool m_hasCut = false;
};

void cutTo(QuickContent &content, int rows, int letters)
{
    Cutter cutter(rows, letters);
    cutter.cutAll(content.title, content.subtitle, content.figureChanges, content.saves, content.terrain,
                  content.others, content.house, content.movement);
    cutter.cut(content.steps, 3);
    cutter.cut(content.chart, 2);
    for (SummaryTable &table : content.melee.tables)
        cutter.cut(table);
    if (content.shooting) {
        for (SummaryTable &table : content.shooting->tables)
            cutter.cut(table);
    }
    Cutter ofTests(std::max(1, rows / 2), letters);
    ofTests.cut(content.tests);
    Cutter(rows, 2 * letters).cut(content.credits);
    content.lacksRules |= cutter.hasCut() || ofTests.hasCut();
}

} // namespace

QuickContent quickContent(const PackSource &source, const RuleScope &scope)
{
    const RuleSet &rules = scope.rules();
    const int turns = scope.hasArmies() ? source.scenario->turnLimit : rules.turnLimit;
    QuickContent content{.title = rules.name.shown(),
                         .subtitle = dotted({scope.hasArmies() ? source.title : QString(),
                                             turns > 0 ? Tr::tr("%n turn(s)", nullptr, turns) : QString(),
                                             optionsLine(rules, source.scenario->options),
                                             basesLine(rules, scope.distances())}),
                         .steps = turnSteps(scope),
                         .figureChanges = figureChanges(scope),
                         .movement = movementReminders(scope),
                         .melee = combatSummary(scope, CombatKind::Melee),
                         .saves = savesSummary(scope),
                         .terrain = terrainSummaries(scope),
                         .morale = moraleSummary(scope),
                         .others = otherReminders(scope),
                         .house = houseReminders(scope),
                         .credits = creditsOf(rules)};
    if (!content.morale.rows.isEmpty()
        && std::ranges::any_of(source.scenario->objectives, &Objective::morale))
        content.morale.rows.insert(content.morale.rows.size() - 1,
                                   {Tr::tr("Objective that the enemy has"), Tr::tr("counts as its value")});
    bool anyShoots = std::ranges::count(scope.modifiers(), Slot::Range, &Modifier::slot) > 0;
    for (const UnitType &type : scope.chart()) {
        content.chart.append({type, type.name.shown(), quickRemark(scope, type)});
        anyShoots |= type.figures[Figure::Range] > 0;
    }
    if (anyShoots)
        content.shooting = combatSummary(scope, CombatKind::Shooting);
    for (const Test &test : rules.tests) {
        if (scope.needs(test))
            content.tests.append(testSummary(scope, test));
    }
    return content;
}

bool abridge(QuickContent &content, int step)
{
    constexpr int gentleSteps = 4;
    if (step == 0) {
        for (TerrainSummary &terrain : content.terrain)
            terrain.notes = terrain.notes.endsWith(houseMark) ? terrain.notes : QString();
    } else if (step == 1) {
        // The tables of the two combats have these too.
        for (TerrainSummary &terrain : content.terrain) {
            terrain.melee.clear();
            terrain.shooting.removeIf([](const SummaryRow &row) { return !row.subject.isEmpty(); });
        }
        content.terrain.removeIf([](const TerrainSummary &each) {
            return each.movement.isEmpty() && each.shooting.isEmpty() && each.notes.isEmpty();
        });
    } else if (step == 2) {
        for (Reminder &each : content.steps)
            each.text = each.text.endsWith(houseMark) ? each.text : QString();
    } else if (step == 3) {
        content.lacksRules = !std::exchange(content.house, {}).isEmpty();
    } else if (step - gentleSteps < int(quickLimits.size())) {
        const auto [rows, letters] = quickLimits[size_t(step - gentleSteps)];
        cutTo(content, rows, letters);
    } else {
        return false;
    }
    return true;
}

} // namespace vaward::paper
