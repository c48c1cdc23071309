#include "app/cli/CommandLine.h"

#include "forms/language/Language.h"
#include "rules/base/Nearest.h"
#include "rules/base/Tr.h"
#include "rules/set/BuiltInRules.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace vaward {
namespace {

QList<QCommandLineOption> optionsOfEveryVerb()
{
    return {{"library", Tr::tr("Use this library instead of the usual one."), "FILE"},
            {"language", Tr::tr("Write in this language: en, de or fr."), "CODE"},
            {{"h", "help"}, Tr::tr("Show this help.")}};
}

/// The place of the first argument that is neither an option nor an option's value; -1 if there is none.
qsizetype firstWordAt(const QStringList &arguments)
{
    static const QStringList withValue{"--library", "--language", "--rules",
                                       "--option",  "-platform",  "-style"};
    for (qsizetype at = 0; at < arguments.size(); ++at) {
        if (withValue.contains(arguments[at]))
            ++at;
        else if (!arguments[at].startsWith('-'))
            return at;
    }
    return -1;
}

QStringList verbNames()
{
    QStringList names;
    for (const Verb &verb : allVerbs())
        names.append(verb.name);
    return names;
}

void printOptions(QTextStream &out, const QList<QCommandLineOption> &options)
{
    for (const QCommandLineOption &option : options) {
        QStringList names;
        for (const QString &name : option.names())
            names.append((name.size() == 1 ? "-" : "--") + name);
        out << "  " << (names.join(", ") + ' ' + option.valueName()).leftJustified(24) << ' '
            << option.description() << '\n';
    }
}

void printOverview(QTextStream &out)
{
    out << Tr::tr("Vaward: armies, scenarios, sheets and a tracker for miniature wargames.") << "\n\n"
        << "  vaward [FILE]     " << Tr::tr("Opens the window.") << '\n';
    for (const Verb &verb : allVerbs())
        out << "  vaward " << verb.name.leftJustified(11) << verb.summary << '\n';
    out << '\n';
    printOptions(out, optionsOfEveryVerb() << QCommandLineOption("version", Tr::tr("Show the version.")));
    out << '\n' << Tr::tr("Example:") << " vaward check --help\n";
}

void printHelp(QTextStream &out, const Verb &verb)
{
    out << "vaward " << verb.name << ' ' << verb.usage << "\n\n" << verb.summary << "\n\n";
    printOptions(out, verb.options + optionsOfEveryVerb());
    static const QRegularExpression anyRules("\\bR\\b");
    const QString example = QString(verb.example).replace(anyRules, builtInRuleIds().first().text());
    out << '\n' << Tr::tr("Example:") << " vaward " << verb.name << ' ' << example << '\n';
}

Result<ExitStatus> runVerb(const Verb &verb, const QStringList &arguments, Console console)
{
    QCommandLineParser parser;
    parser.addOptions(verb.options + optionsOfEveryVerb());
    const bool parsed = parser.parse(QStringList{"vaward"} + arguments);
    if (parser.isSet("help")) {
        printHelp(console.out, verb);
        return ExitStatus::Done;
    }
    const auto misused = [&](const QString &cause) {
        return failure(cause + '\n' + Tr::tr("Usage:") + " vaward " + verb.name + ' ' + verb.usage);
    };
    const QStringList words = parser.positionalArguments();
    if (!parsed)
        return misused(parser.errorText());
    if (words.size() < verb.fewestArguments)
        return misused(Tr::tr("An argument is missing."));
    if (words.size() > verb.mostArguments)
        return misused(Tr::tr("“%1” is one argument too many.").arg(words[verb.mostArguments]));
    return verb.run({words, parser, console});
}

Result<> chooseLanguage(const QStringList &arguments)
{
    const Result<> chosen = setLanguage(optionValue(arguments, "--language"));
    // Programs read JSON, so it is the same in every language.
    return chosen && arguments.contains("--json") ? setLanguage("en") : chosen;
}

Result<ExitStatus> dispatch(QStringList arguments, Console console)
{
    const qsizetype at = firstWordAt(arguments);
    if (at < 0) {
        if (arguments.contains("--version"))
            console.out << "vaward " << QCoreApplication::applicationVersion() << '\n';
        else
            printOverview(console.out);
        return ExitStatus::Done;
    }
    const QString name = arguments.takeAt(at);
    if (name == "help")
        return dispatch(arguments << "--help", console);
    for (const Verb &verb : allVerbs()) {
        if (verb.name == name)
            return runVerb(verb, arguments, console);
    }
    return failure(Tr::tr("There is no verb or file “%1”. The nearest verbs: %2.")
                       .arg(name, nearestNames(name, verbNames()).join(", ")));
}

} // namespace

bool isCommandLineRun(const QStringList &arguments)
{
    static const QRegularExpression bareWord("^\\w+$");
    const qsizetype at = firstWordAt(arguments);
    if (arguments.contains("--help") || arguments.contains("-h") || arguments.contains("--version"))
        return true;
    return at >= 0
           && (verbNames().contains(arguments[at])
               || (bareWord.match(arguments[at]).hasMatch() && !QFileInfo::exists(arguments[at])));
}

int runCommandLine(const QStringList &arguments, Console console)
{
    Result<ExitStatus> status =
        chooseLanguage(arguments).and_then([&] { return dispatch(arguments, console); });
    console.out.flush();
    if (status && console.out.status() == QTextStream::WriteFailed)
        status = failure(Tr::tr("The output could not be written."));
    if (!status)
        console.err << "vaward: " << status.error().message << '\n';
    console.err.flush();
    return int(status.value_or(ExitStatus::Failed));
}

QString optionValue(const QStringList &arguments, const QString &option)
{
    for (qsizetype at = 0; at < arguments.size(); ++at) {
        if (arguments[at] == option)
            return arguments.value(at + 1);
        if (arguments[at].startsWith(option + '='))
            return arguments[at].mid(option.size() + 1);
    }
    return {};
}

} // namespace vaward
