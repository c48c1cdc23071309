#include "model/document/Document.h"

namespace vaward {
namespace {

template <class... Visitors>
struct Overloaded : Visitors...
{
    using Visitors::operator()...;
};
template <class... Visitors>
Overloaded(Visitors...) -> Overloaded<Visitors...>;

} // namespace

DocumentId idOf(const Document &document)
{
    return std::visit(Overloaded{[](const SharedRules &rules) { return rules->id; },
                                 [](const auto &other) { return other.id; }},
                      document);
}

QString nameOf(const Document &document)
{
    return std::visit(Overloaded{[](const SharedRules &rules) { return rules->name.shown(); },
                                 [](const auto &other) { return other.name; }},
                      document);
}

SharedRules rulesOf(const Document &document)
{
    return std::visit(Overloaded{[](const SharedRules &rules) { return rules; },
                                 [](const Game &game) { return game.scenario.rules; },
                                 [](const auto &other) { return other.rules; }},
                      document);
}

Document withIdAndName(Document document, const DocumentId &id, const QString &name)
{
    std::visit(Overloaded{[&](SharedRules &rules) {
                              RuleSet renamed = *rules;
                              renamed.id = id;
                              if (renamed.name.shown() != name)
                                  renamed.name = {name};
                              rules = SharedRules(renamed);
                          },
                          [&](auto &other) {
                              other.id = id;
                              other.name = name;
                          }},
               document);
    return document;
}

} // namespace vaward
