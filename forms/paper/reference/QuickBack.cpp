#include "forms/paper/parts/SummaryBlocks.h"
#include "forms/paper/reference/NeedsTable.h"
#include "forms/paper/sheets/ScenarioNotes.h"
#include "forms/paper/sheets/Sheets.h"
#include "rules/base/Tr.h"
#include "rules/summary/TurnSummary.h"
#include "rules/wording/Meaning.h"

namespace vaward::paper {
namespace {

void addReminders(Flow &flow, const QString &heading, const QList<Reminder> &reminders, double points)
{
    if (!reminders.isEmpty())
        flow.addHeading(heading, points + 6);
    for (const Reminder &reminder : reminders)
        flow.add(remindersBlock({reminder}, flow.width(), {points, 0.5}));
}

QList<Reminder> spellReminders(const RuleScope &scope, bool powerful)
{
    QList<Reminder> reminders;
    for (const Spell &spell : scope.spells()) {
        if (spell.powerful == powerful)
            reminders.append({spell.name.shown(), meaningOf(scope.rules(), spell, scope.distances()),
                              emblemOf(scope.rules(), spell)});
    }
    return reminders;
}

QList<Reminder> traitReminders(const RuleScope &scope)
{
    QList<Reminder> reminders;
    for (const Tag::Kind kind : {Tag::Kind::Trait, Tag::Kind::Rank, Tag::Kind::Ability}) {
        for (const Tag &tag : scope.rules().tagsOf(kind)) {
            if (scope.mayOccur(tag.id))
                reminders.append({tag.name.shown(), meaningOf(scope.rules(), tag, scope.distances())});
        }
    }
    return reminders;
}

} // namespace

Handouts quickBack(const PackSource &source)
{
    const RuleScope scope = scopeOf(source, tableReaders(source));
    const PageWriter blank(source.options.paper,
                           dotted({scope.rules().name.shown(), sheetName(Sheet::QuickBack)}));
    const auto set = [&](double points, bool withTraits) {
        PageWriter writer = blank;
        writer.add(needsFlow(source, scope, blank.width(),
                             {.withTraits = withTraits, .withFlanks = true, .points = 8}));
        Flow text(blank.width(2));
        addReminders(text, Tr::tr("Powerful spells"), spellReminders(scope, true), points);
        addReminders(text, Tr::tr("Lesser spells"), spellReminders(scope, false), points);
        text.add(flowOf({specialRuleNotes(source, tableReaders(source))}, text.width(), points));
        addReminders(text, sheetName(Sheet::Differences), houseReminders(scope), points);
        addReminders(text, Tr::tr("Traits and abilities"), traitReminders(scope), points);
        writer.add(text, 2);
        return writer;
    };
    const bool withTraits = !hasTooManyKinds(source);
    for (const double points : {9.0, 8.0}) {
        if (const PageWriter writer = set(points, withTraits); writer.pageCount() == 1)
            return {writer.pages()};
    }
    return {set(8, false).pages()};
}

} // namespace vaward::paper
