#include "app/cli/Input.h"

#include "app/cli/CommonOptions.h"
#include "model/army/Findings.h"
#include "model/exchange/Export.h"
#include "model/exchange/Import.h"
#include "model/findings/ScenarioFindings.h"
#include "model/lists/plain/PlainNames.h"
#include "rules/base/Nearest.h"
#include "rules/base/Tr.h"
#include "rules/set/BuiltInRules.h"

#include <QDir>

namespace vaward {
namespace {

Result<Meanings> givenMeanings(const Invocation &invocation)
{
    Meanings meanings;
    for (const QString &pair : invocation.options.values("as")) {
        const QString word = pair.section(u'=', 0, -2).trimmed();
        const QString type = pair.section(u'=', -1).trimmed();
        if (word.isEmpty() || type.isEmpty())
            return failure(Tr::tr("--as %1: write it as WORD=TYPE.").arg(pair));
        meanings.insert(word, type);
    }
    return meanings;
}

Result<> checkMeanings(const Meanings &meanings, const QList<Army> &armies)
{
    for (const QString &type : meanings) {
        if (armies.isEmpty() || std::ranges::any_of(armies, [&](const Army &army) {
                return bool(lists::typeNamed(army, type));
            }))
            continue;
        QStringList ids;
        for (const UnitType &each : armies.first().chart())
            ids.append(each.id.text());
        return failure(Tr::tr("--as: “%1” is no unit type of these rules. The nearest: %2.")
                           .arg(type, nearestNames(type, ids).join(", ")));
    }
    return {};
}

QStringList ruleErrorsOf(const Reading &reading)
{
    QStringList errors;
    const auto add = [&](const QString &name, const auto &findings) {
        for (const auto &finding : findings) {
            if (finding.level == Level::Error)
                errors.append(name + ": " + finding.message);
        }
    };
    for (const Document &document : reading.documents) {
        for (const Army &army : armiesIn(document))
            add(army.name, findingsOf(army));
        if (const Scenario *scenario = std::get_if<Scenario>(&document))
            add(scenario->name, findingsOf(*scenario));
    }
    return errors;
}

ExitStatus statusWith(const Reading &reading, const QStringList &ruleErrors)
{
    const bool irregular = reading.documents.isEmpty()
                           || !reading.linesThatAre(ListLine::Status::Unread).isEmpty()
                           || !ruleErrors.isEmpty();
    return irregular ? ExitStatus::Irregular : ExitStatus::Done;
}

QString shownText(const ListLine &line)
{
    constexpr int longestShown = 100;
    return line.text.size() > longestShown ? line.text.left(longestShown) + "…" : line.text;
}

} // namespace

QCommandLineOption asOption()
{
    return {"as", Tr::tr("Say which unit type a word means. May be repeated."), "WORD=TYPE"};
}

Result<Reading> readInput(const Invocation &invocation, const QString &path)
{
    const QString shown = QDir::toNativeSeparators(path);
    const Result<std::optional<SharedRules>> rules = givenRules(invocation);
    if (!rules)
        return failure(rules.error());
    const Result<Meanings> meanings = givenMeanings(invocation);
    if (!meanings)
        return failure(meanings.error());
    ReadOptions options{.rules = *rules, .meanings = *meanings};
    Result<Reading> reading = importFile(path, options);
    // The library is opened only for a list that names rules that are not built in.
    if (reading && !reading->unknownRules.isEmpty()) {
        options.ownRules = knownRules(invocation).mid(builtInRuleIds().size());
        if (!options.ownRules.isEmpty())
            reading = importFile(path, options);
    }
    if (!reading)
        return reading;
    if (!reading->unknownRules.isEmpty())
        return failure(shown + ": " + reading->unknownRules + u' ' + Tr::tr("Give the rules with --rules."));
    if (reading->suggestedRules && !reading->documents.isEmpty())
        return failure(Tr::tr("%1 does not name its rules. Give them with --rules; its words suit %2 best.")
                           .arg(shown, (*reading->suggestedRules)->id.text()));
    const QList<Army> armies =
        reading->documents.isEmpty() && *rules ? QList<Army>{{.rules = **rules}} : reading->armies();
    if (const Result<> checked = checkMeanings(*meanings, armies); !checked)
        return failure(checked.error());
    return reading;
}

Result<Reading> readInputDocuments(const Invocation &invocation, const QString &path)
{
    const QString shown = QDir::toNativeSeparators(path);
    Result<Reading> reading = readInput(invocation, path);
    if (!reading)
        return reading;
    for (const ListLine &line : reading->linesThatAre(ListLine::Status::Unread))
        invocation.console.err << shown << ": " << unreadText(line) << '\n';
    for (const ListLine &line : reading->doubts())
        invocation.console.err << shown << ": " << doubtText(line) << '\n';
    for (const ListFinding &finding : reading->findings) {
        if (finding.level != Level::Note)
            invocation.console.err << shown << ": " << finding.message << '\n';
    }
    if (reading->documents.isEmpty())
        return failure(Tr::tr("%1 holds no army.").arg(shown));
    return reading;
}

QString unreadText(const ListLine &line)
{
    return Tr::tr("Line %1 is not understood: “%2”. %3")
        .arg(QString::number(line.number), shownText(line), line.why);
}

QString doubtText(const ListLine &line)
{
    return Tr::tr("Line %1 is in doubt: “%2”. %3")
        .arg(QString::number(line.number), shownText(line), line.why);
}

ExitStatus statusOf(const Reading &reading)
{
    return statusWith(reading, ruleErrorsOf(reading));
}

ExitStatus reportedStatusOf(const Invocation &invocation, const Reading &reading)
{
    const QStringList errors = ruleErrorsOf(reading);
    for (const QString &error : errors)
        invocation.console.err << "vaward: " << error << '\n';
    return statusWith(reading, errors);
}

} // namespace vaward
