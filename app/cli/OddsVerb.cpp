#include "app/cli/CombatArguments.h"
#include "app/cli/CommonOptions.h"
#include "app/cli/TextTable.h"
#include "rules/combat/Explanation.h"
#include "rules/odds/OddsText.h"
#include "rules/set/RuleSetSchema.h"

namespace vaward {
namespace {

QJsonObject summaryJson(const Odds &odds)
{
    const auto unit = [&](Role role) {
        return QJsonObject{{"destroyed", odds.chanceOf(role, Fate::Destroyed)},
                           {"retreats", odds.chanceOf(role, Fate::Retreats)},
                           {"mean_left", odds.meanLeft(role)}};
    };
    QJsonObject object{{"attacker", unit(Role::Attacker)},
                       {"defender", unit(Role::Defender)},
                       {"mean_rounds", odds.meanRounds ? QJsonValue(*odds.meanRounds) : QJsonValue()}};
    if (!odds.meanRounds)
        object.insert("never_ends", true);
    return object;
}

QJsonObject oddsJson(const Odds &odds)
{
    QJsonArray outcomes;
    for (const Outcome &outcome : odds.outcomes) {
        QJsonObject entry = standingJson(outcome.health);
        entry.insert("p", outcome.chance);
        if (outcome.neverEnds)
            entry.insert("never_ends", true);
        outcomes.append(entry);
    }
    QJsonObject object = summaryJson(odds);
    object.insert("outcomes", outcomes);
    return object;
}

QString oddsText(const Odds &odds, const Names &names, Span span)
{
    QList<QStringList> rows{{"", Tr::tr("Destroyed"), Tr::tr("Retreats"), Tr::tr("Mean hits left")}};
    for (const Role role : bothRoles)
        rows.append({names[role].shown(), percentText(odds.chanceOf(role, Fate::Destroyed), 1),
                     percentText(odds.chanceOf(role, Fate::Retreats), 1),
                     QLocale().toString(odds.meanLeft(role), 'f', 2)});
    return textTable(rows) + (span == Span::ToFinish ? lengthText(odds) + '\n' : QString());
}

QJsonObject tableJson(const RuleSet &rules, CombatKind kind, const OddsTable &table)
{
    QJsonArray fights;
    for (qsizetype row = 0; row < rules.types.size(); ++row) {
        for (qsizetype column = 0; column < rules.types.size(); ++column) {
            if (const std::optional<Odds> &odds = table[size_t(row)][size_t(column)]) {
                QJsonObject fight = summaryJson(*odds);
                fight.insert("attacker_type", rules.types[row].id.text());
                fight.insert("defender_type", rules.types[column].id.text());
                fights.append(fight);
            }
        }
    }
    return {{"rules", rules.id.text()}, {"combat", json::nameOf(kind)}, {"fights", fights}};
}

QString tableText(const RuleSet &rules, const OddsTable &table)
{
    QList<QStringList> rows{{""}};
    for (qsizetype row = 0; row < rules.types.size(); ++row) {
        rows.first().append(QString::number(row + 1).rightJustified(4));
        QStringList cells{QString::number(row + 1).rightJustified(2) + ' ' + rules.types[row].name.shown()};
        for (const std::optional<Odds> &odds : table[size_t(row)])
            cells.append((odds ? percentText(odds->chanceToWin(Role::Attacker)) : "–").rightJustified(4));
        rows.append(cells);
    }
    return Tr::tr("The chance that the attacker, on the left, wins a fight to the finish.") + "\n\n"
           + textTable(rows);
}

Result<ExitStatus> runOddsTable(const Invocation &invocation, const Rulebook &rulebook)
{
    const std::optional<CombatKind> kind = json::named<CombatKind>(invocation.arguments.value(1, "melee"));
    if (!kind || invocation.arguments.size() > 2)
        return failure(Tr::tr("A combat is “shoot” or “melee”, not “%1”.")
                           .arg(invocation.arguments.sliced(1).join(' ')));
    const QList<Troops> troops = everyType(rulebook.rules());
    const Result<OddsTable> table = oddsTable(rulebook, *kind, troops, troops);
    if (!table)
        return failure(table.error());
    if (invocation.options.isSet("json"))
        invocation.printJson(tableJson(rulebook.rules(), *kind, *table));
    else
        invocation.console.out << tableText(rulebook.rules(), *table);
    return ExitStatus::Done;
}

Result<ExitStatus> runOdds(const Invocation &invocation)
{
    const Result<Rulebook> rulebook = rulebookFrom(invocation);
    if (!rulebook)
        return failure(rulebook.error());
    if (invocation.arguments.first() == "table")
        return runOddsTable(invocation, *rulebook);
    const Result<Combat> combat = combatFrom(invocation, *rulebook);
    if (!combat)
        return failure(combat.error());
    const Span span = invocation.options.isSet("to-finish") ? Span::ToFinish : Span::OneRound;
    const Result<Odds> odds = oddsOf(*rulebook, *combat, span);
    if (!odds)
        return failure(odds.error());
    if (invocation.options.isSet("json"))
        invocation.printJson(oddsJson(*odds));
    else
        invocation.console.out << oddsText(*odds, typeNames(*combat), span);
    return ExitStatus::Done;
}

const VerbRegistration oddsVerb([] {
    return Verb{.name = "odds",
                .usage = "(shoot|melee A B [--to-finish] | table [shoot|melee]) --rules R [--json]",
                .summary =
                    Tr::tr("Gives the exact chances of a combat, or of every type against every type."),
                .example = "melee knights infantry,flanked --rules R --to-finish",
                .options = {rulesOption(),
                            ruleOptionOption(),
                            {"to-finish", Tr::tr("Repeat the combat until it is decided.")},
                            jsonOption()},
                .fewestArguments = 1,
                .mostArguments = 3,
                .run = runOdds};
});

} // namespace
} // namespace vaward
