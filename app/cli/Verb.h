#pragma once

#include "rules/base/Result.h"

#include <QCommandLineParser>
#include <QJsonObject>
#include <QTextStream>

#include <functional>

namespace vaward {

enum class ExitStatus {
    /// Warnings are allowed.
    Done = 0,
    /// The input was read, but has rule errors or lines not understood.
    Irregular = 1,
    Failed = 2
};

/// The standard streams, or a test's stand-ins for them.
struct Console
{
    QTextStream &in;
    QTextStream &out;
    QTextStream &err;
};

/// One run of a verb.
struct Invocation
{
    /// Without the verb itself.
    QStringList arguments;
    const QCommandLineParser &options;
    Console console;

    void printJson(const QJsonObject &object) const;
    /// --library, or the default.
    QString libraryPath() const;
};

/// One subcommand, with all that its help and the parsing of its arguments need.
struct Verb
{
    QString name;
    /// "FILE [--rules R] -o OUT".
    QString usage;
    QString summary;
    /// The arguments of a typical run. The word R is shown as the first built-in rule set's id.
    QString example;
    /// Besides --help, --library and --language.
    QList<QCommandLineOption> options;
    int fewestArguments = 0;
    int mostArguments = 0;
    /// An error goes to standard error, with ExitStatus::Failed.
    std::function<Result<ExitStatus>(const Invocation &)> run;
};

/// Each verb's file has one of these. The verb is made when needed, after the language is set.
struct VerbRegistration
{
    using Factory = Verb (*)();
    explicit VerbRegistration(Factory factory);
};

/// By name.
QList<Verb> allVerbs();

} // namespace vaward
