use serde_json::Value;

use crate::run::twister;

fn entry<'a>(catalog: &'a Value, list: &str, id: &str) -> Option<&'a Value> {
    catalog[list].as_array().unwrap().iter().find(|entry| entry["id"] == id)
}

#[test]
fn the_catalog_lists_pieces_terrain_and_scenarios_by_id() {
    let catalog = twister("catalog").json();
    let troll = entry(&catalog, "characters", "troll").unwrap();
    assert_eq!((troll["speed"].as_u64(), troll["strength"].as_u64()), (Some(2), Some(4)));
    for (list, id) in [("objects", "rope"), ("terrain", "pit-trap"), ("scenarios", "duel")] {
        assert!(entry(&catalog, list, id).is_some(), "{id}");
    }
}

#[test]
fn a_content_folder_adds_its_scenarios() {
    assert!(entry(&twister("catalog").json(), "scenarios", "skirmish").is_none());
    assert!(entry(&twister("catalog --content .").json(), "scenarios", "skirmish").is_some());
}
