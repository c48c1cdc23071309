#include "app/cli/CombatArguments.h"
#include "app/cli/CommonOptions.h"
#include "rules/base/Tr.h"
#include "rules/combat/Explanation.h"

#include <QJsonArray>

namespace vaward {
namespace {

Result<TableDice> diceFrom(const QCommandLineParser &options)
{
    if (options.isSet("dice") == options.isSet("seed"))
        return failure(Tr::tr("Give either the faces with --dice, or a number with --seed."));
    if (options.isSet("dice"))
        return parseFaces(options.value("dice")).map([](const QList<int> &faces) {
            return TableDice({.numbers = faces});
        });
    bool whole = false;
    const qulonglong seed = options.value("seed").toULongLong(&whole);
    if (!whole)
        return failure(Tr::tr("--seed needs a whole number from 0 up, not “%1”.").arg(options.value("seed")));
    return TableDice({}, SeededDice(seed));
}

Result<ExitStatus> runResolve(const Invocation &invocation)
{
    const Result<Rulebook> rulebook = rulebookFrom(invocation);
    if (!rulebook)
        return failure(rulebook.error());
    const Result<Combat> combat = combatFrom(invocation, *rulebook);
    if (!combat)
        return failure(combat.error());
    Result<TableDice> dice = diceFrom(invocation.options);
    if (!dice)
        return failure(dice.error());

    const CombatResult result = resolve(*rulebook, *combat, *dice);
    // As in the usage line. The letter is the subject of each sentence, since a type's name may be plural.
    const auto lettered = [](const QString &letter, const Troops &troops) {
        return Message::verbatim(letter + " (" + troops.type.name.shown() + ')');
    };
    const Names names{lettered("A", combat->troops.attacker), lettered("B", combat->troops.defender)};
    if (const std::optional<Roll> &next = dice->wanted()) {
        const QString who = names[next->role].shown();
        const QString what = rollText(*next).shown();
        return failure(dice->used() == 0 ? Tr::tr("Too few dice. First, %1 rolls %2.").arg(who, what)
                                         : Tr::tr("Too few dice. After the first %1, %2 rolls %3.")
                                               .arg(QString::number(dice->used()), who, what));
    }
    if (dice->unused() > 0)
        return failure(Tr::tr("Too many dice: this combat needs %1, not %2.")
                           .arg(dice->used())
                           .arg(dice->used() + dice->unused()));

    const QStringList explanation = shown(explain(*rulebook, *combat, names, dice->records(), result));
    if (!invocation.options.isSet("json")) {
        invocation.console.out << explanation.join('\n') << '\n';
        return ExitStatus::Done;
    }
    QJsonArray faces;
    for (const RollRecord &record : dice->records())
        std::ranges::for_each(record.faces, [&](int face) { faces.append(face); });
    QJsonObject object = standingJson(result.health);
    object.insert("dice", faces);
    object.insert("explanation", QJsonArray::fromStringList(explanation));
    invocation.printJson(object);
    return ExitStatus::Done;
}

const VerbRegistration resolveVerb([] {
    return Verb{
        .name = "resolve",
        .usage = "shoot|melee A B --rules R (--dice 6,5,1 | --seed N) [--json]",
        .summary = Tr::tr("Fights one combat. A unit is a type followed by its tags."),
        .example = "melee knights,elite archers,flanked,hits=2 --rules R --seed 7",
        .options = {rulesOption(),
                    ruleOptionOption(),
                    {"dice", Tr::tr("The faces, in the order in which the rules roll them."), "FACES"},
                    {"seed", Tr::tr("Let Vaward roll. The same number gives the same dice."), "N"},
                    jsonOption()},
        .fewestArguments = 3,
        .mostArguments = 3,
        .run = runResolve};
});

} // namespace
} // namespace vaward
