// Generated from src/protocol by `make protocol`.

export const SYNTAX = {
  "mode": {"kind":"keyword","choices":["play","replay","diagram","puzzle","edit"]},
  "opponent": {"kind":"keyword","choices":["computer","human","link","external"]},
  "side": {"kind":"keyword","choices":["black","white"]},
  "markers": {"kind":"keyword","choices":["dots","cells","none"]},
  "overlay": {"kind":"keyword","choices":["none","stable"]},
  "controls": {"kind":"keyword","choices":["full","none","bare"]},
  "opening": {"kind":"keyword","choices":["standard","random"]},
  "sound": {"kind":"keyword","choices":["off","on"]},
  "theme": {"kind":"keyword","choices":["auto","light","dark","print"]},
  "level": {"kind":"level"},
  "reply-delay": {"kind":"number","least":0,"most":10000,"rounds":true,"words":[]},
  "think-ms": {"kind":"number","least":1,"most":60000,"rounds":true,"words":[]},
  "ply": {"kind":"number","least":0,"most":64,"rounds":false,"words":[["last",null]]},
  "handicap": {"kind":"number","least":0,"most":4,"rounds":false,"words":[]},
  "numbers": {"kind":"number","least":1,"most":64,"rounds":false,"words":[["none",null],["all",1]]},
  "marks": {"kind":"marks"},
  "answer": {"kind":"squares"},
  "black-name": {"kind":"text"},
  "white-name": {"kind":"text"},
};

export const DEFAULTS = {"mode":"play","opponent":"computer","side":"black","markers":"dots","overlay":"none","controls":"full","opening":"standard","sound":"off","theme":"auto","level":"easy","replyDelay":300,"thinkMs":300,"ply":null,"handicap":0,"numbers":null,"marks":[],"answer":[],"blackName":"","whiteName":"","ownName":"","colors":"green","site":false,"readsNotes":false,"scores":false,"playsOut":true};

export const LADDER = ["beginner","1","2","easy","3","4","medium","5","6","7","8","9","10","hard","11","12","13","expert","14","15","16","17","18","master","19","20","max"];

export const ROUTES = ["home","game","review","study","link","games","open","enter","reviewAll","edit","practice","drill","counting","learn","puzzles"];

export const TEXT_ATTRIBUTES = ["game","src","storage-key"];
