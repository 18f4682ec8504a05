#include "render/table.hpp"

#include <nlohmann/json.hpp>
#include "support/catch.hpp"

namespace linkjam {

TEST_CASE("JSON keeps the order of the columns, and the type of each cell") {
  const Table table{{"name", "value", "count", "none", "share"},
                    {{"1\"", number(1001.016), whole(3), whole({}), percent(0.5)}}};
  CHECK(nlohmann::ordered_json::parse(to_json(table)).dump() ==
        R"({"format":1,"rows":[{"name":"1\"","value":1001.02,"count":3,"none":null,"share":"50.0%"}]})");
  CHECK(nlohmann::json::parse(to_json({{"name"}, {}}))["rows"] == nlohmann::json::array());
}

}  // namespace linkjam
