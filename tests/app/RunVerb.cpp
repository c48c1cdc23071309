#include "tests/app/RunVerb.h"

#include "app/cli/CommandLine.h"

#include <QJsonDocument>

namespace vaward {

QJsonObject VerbRun::json() const
{
    return QJsonDocument::fromJson(out.toUtf8()).object();
}

VerbRun runVerb(const QStringList &arguments, QString input)
{
    VerbRun run;
    QTextStream in(&input);
    QTextStream out(&run.out);
    QTextStream err(&run.err);
    run.status = runCommandLine(arguments, {in, out, err});
    return run;
}

VerbRun runLine(const QString &line)
{
    return runVerb(line.split(' '));
}

} // namespace vaward
