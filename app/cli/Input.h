#pragma once

#include "app/cli/Verb.h"
#include "model/lists/Reading.h"

namespace vaward {

/// --as WORD=TYPE, which may repeat.
QCommandLineOption asOption();

/// Reads a file in any supported form, with --rules and --as; the verb must have both options. A list that
/// does not name its rules needs --rules.
Result<Reading> readInput(const Invocation &invocation, const QString &path);

/// As readInput(), for a verb that goes on to use the documents: it fails where there are none, and tells of
/// each line that was not understood or was guessed at on standard error.
Result<Reading> readInputDocuments(const Invocation &invocation, const QString &path);

/// Its number, its text and why it was not understood or is in doubt.
QString unreadText(const ListLine &line);
QString doubtText(const ListLine &line);

/// Irregular where a line was not understood, or an army or scenario has a rule error.
ExitStatus statusOf(const Reading &reading);
/// The same, with each rule error on standard error.
ExitStatus reportedStatusOf(const Invocation &invocation, const Reading &reading);

} // namespace vaward
