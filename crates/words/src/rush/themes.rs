//! The themes of Rush, and their words. Frozen, like all of dealing.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Theme {
    Animals,
    Birds,
    Body,
    Clothes,
    Colours,
    Drinks,
    Feelings,
    Food,
    Home,
    Jobs,
    Landscape,
    Music,
    Plants,
    Sea,
    Sport,
    Tools,
    Travel,
    Weather,
}

impl Theme {
    pub const ALL: [Self; 18] = [
        Self::Animals,
        Self::Birds,
        Self::Body,
        Self::Clothes,
        Self::Colours,
        Self::Drinks,
        Self::Feelings,
        Self::Food,
        Self::Home,
        Self::Jobs,
        Self::Landscape,
        Self::Music,
        Self::Plants,
        Self::Sea,
        Self::Sport,
        Self::Tools,
        Self::Travel,
        Self::Weather,
    ];

    pub fn words(self) -> impl Iterator<Item = &'static str> {
        let words = match self {
            Self::Animals => {
                "ant ape bat bear beaver bee bison boar bull calf camel cat cow deer dog donkey \
                 elk ewe ferret foal fox frog goat hare hog horse hyena lamb lion lizard llama \
                 mare mole monkey moose mouse mule otter panda pig pony puma rabbit ram rat seal \
                 sheep skunk sloth snail snake spider tiger toad weasel wolf worm yak zebra"
            }
            Self::Birds => {
                "canary chick condor crane crow cuckoo dodo dove duck eagle emu falcon finch \
                 goose grouse gull hawk hen heron jay kite kiwi lark magpie owl parrot pigeon \
                 quail raven robin rook stork swan swift turkey wren"
            }
            Self::Body => {
                "ankle arm back beard blood bone brain brow calf cheek chest chin ear elbow eye \
                 face finger fist foot gum hair hand head heart heel hip jaw knee leg limb lip \
                 liver lung mouth muscle nail neck nerve nose palm rib scalp shin skin skull \
                 spine teeth thigh throat thumb toe tongue tooth vein waist wrist"
            }
            Self::Clothes => {
                "apron belt beret blazer blouse bonnet boot cap cape cloak coat collar cuff \
                 dress glove gown hat heel helmet hood jacket jeans jersey kilt mitten parka \
                 pocket robe sandal sari sash scarf shawl shirt shoe shorts skirt sleeve sock \
                 suit tie tights tunic veil vest"
            }
            Self::Colours => {
                "amber azure beige black blue bronze brown copper coral cream gold gray green \
                 grey indigo ivory jade khaki lemon lilac lime maroon mauve navy olive orange \
                 peach pink plum purple red rose ruby rust silver tan violet white yellow"
            }
            Self::Drinks => {
                "ale beer brandy cider cocoa coffee cola cream gin juice lager latte malt \
                 milk nectar pop port punch rum shake sherry soda stout tea tonic vodka water \
                 wine"
            }
            Self::Feelings => {
                "afraid anger angry awe bliss bored calm cheer cross dread eager envy fear fond \
                 fury glad glee gloom grief guilt happy hate hope hurt joy lonely love mad merry \
                 panic pity pride proud rage regret relief sad scared shame shock shy sorrow \
                 tense terror upset worry"
            }
            Self::Food => {
                "apple bacon bagel bean beef beet berry bread bun butter cake carrot cheese corn \
                 cream curry date egg fig grape ham honey jam leek lemon lime meat melon nut oat \
                 olive onion pasta pea peach pear pie pizza plum pork potato rice roll salad \
                 salt sauce soup steak stew sugar taco tart toast tomato tuna"
            }
            Self::Home => {
                "attic basin bath bed blind bowl broom carpet cellar chair clock cot couch cup \
                 desk dish door drawer floor fork fridge hall kettle lamp mat mirror mop mug \
                 oven pan pillow plate porch pot roof room rug sheet shelf sink sofa spoon stair \
                 stool stove table tap tile towel vase wall window"
            }
            Self::Jobs => {
                "actor agent artist author baker banker barber chef clerk coach cook dancer \
                 diver doctor driver editor farmer guard guide judge lawyer maid mason mayor \
                 medic miner model nanny nurse pilot poet porter potter priest sailor singer spy \
                 tailor tutor usher vet waiter writer"
            }
            Self::Landscape => {
                "bank bay beach bog brook canyon cape cave cliff coast cove crag creek dale \
                 delta desert dune field forest glen gorge grove heath hill island isle lake \
                 marsh meadow moor oasis peak plain pond ravine ridge river rock shore slope \
                 stream summit swamp valley wood"
            }
            Self::Music => {
                "alto anthem band banjo bass beat bell blues bugle carol cello choir chord drum \
                 duet flute gong guitar harp horn hymn jazz key lute lyric melody note oboe \
                 opera organ piano pitch pop rap rock scale sing solo song tempo tenor trio tuba \
                 tune viola violin waltz"
            }
            Self::Plants => {
                "acorn ash bark beech birch bloom branch bud bulb bush cactus cedar clover daisy \
                 elm fern fir flower grass hedge herb holly iris ivy leaf lilac lily maple mint \
                 moss oak orchid palm petal pine poppy reed root rose sage seed shrub stalk stem \
                 thorn tree tulip twig vine weed willow"
            }
            Self::Sea => {
                "anchor bay beach boat buoy clam coast cod coral crab deck dock eel fish foam \
                 gull isle kelp mast net oar ocean oyster pearl pier port prawn raft ray reef \
                 sail salt sand seal shark shell ship shore shrimp sponge squid surf tide tuna \
                 wave whale wreck yacht"
            }
            Self::Sport => {
                "ball base bat boxing catch club coach court darts dive foul game goal golf \
                 hockey hoop judo jump karate kick lap match medal net pass pitch polo puck race \
                 racket relay rink rugby run score serve skate ski soccer sprint squash swim \
                 tackle team tennis track umpire"
            }
            Self::Tools => {
                "anvil axe blade bolt broom brush chisel clamp drill file fork glue hammer hoe \
                 hook hose jack knife ladder lathe level lever mallet nail needle nut pick plane \
                 pliers pump rake rivet rope ruler saw screw shears shovel spade tape tongs \
                 trowel wedge wire wrench"
            }
            Self::Travel => {
                "bag bike boat bus cab cabin camp car case coach cruise fare ferry flight gate \
                 guide hike hostel hotel inn jet lane map motel plane port rail resort ride road \
                 route sail seat ship taxi tent ticket tour trail train tram trek trip truck van \
                 visa voyage"
            }
            Self::Weather => {
                "breeze chill clear cloud cold cool damp dew dry flood fog frost gale gust hail \
                 haze heat hot humid ice icy mild mist rain shower sky sleet slush smog snow \
                 squall storm sun sunny thaw warm wet wind windy"
            }
        };
        words.split(' ')
    }
}
