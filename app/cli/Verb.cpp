#include "app/cli/Verb.h"

#include "model/library/Library.h"
#include "rules/json/JsonText.h"

namespace vaward {
namespace {

QList<VerbRegistration::Factory> &verbFactories()
{
    static QList<VerbRegistration::Factory> factories;
    return factories;
}

} // namespace

void Invocation::printJson(const QJsonObject &object) const
{
    console.out << json::pretty(object);
}

QString Invocation::libraryPath() const
{
    return options.isSet("library") ? options.value("library") : Library::defaultPath();
}

VerbRegistration::VerbRegistration(Factory factory)
{
    verbFactories().append(factory);
}

QList<Verb> allVerbs()
{
    QList<Verb> verbs;
    for (const VerbRegistration::Factory factory : verbFactories())
        verbs.append(factory());
    std::ranges::sort(verbs, {}, &Verb::name);
    return verbs;
}

} // namespace vaward
